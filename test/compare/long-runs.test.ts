import { expect, test } from 'vitest';
import { compare } from '../../src/compare/compare.js';
import type { ClassDiagram } from '../../src/model/class-diagram.js';
import type { Call, Run } from '../../src/model/run.js';
import { drawn, said } from './models.js';

const place = { file: 'code.ts', line: 1 };
const code = drawn('class Cell {\nping()\npong()\nstop()\n}')[0] as ClassDiagram;

/** A script that calls `ping` and `pong` by turns, on its objects by turns. */
function longRun(calls: number, objects: number): Run {
  const call = (id: number): Call => {
    return {
      ...place,
      id,
      kind: 'method',
      operation: id % 2 ? 'pong' : 'ping',
      receiver: (id >> 1) % objects,
      arguments: [],
      calls: [],
    };
  };
  return {
    ...place,
    name: 'long',
    objects: Array.from({ length: objects }, (_, id) => ({ id, className: 'Cell', ancestors: [], declared: place })),
    calls: Array.from({ length: calls }, (_, id) => call(id)),
    states: [],
    stubs: [],
  };
}

function sequence(...messages: string[]) {
  return drawn(
    ['title Long', 'actor User', 'participant "a : Cell" as a', ...messages.map((each) => `User -> ${each}()`)].join(
      '\n',
    ),
  );
}

test('a difference is found in 100,000 calls without reaching the limit on the search', () => {
  const design = sequence('a : ping', 'a : pong', 'a : ping', 'a : stop');
  expect(said(compare({ design, code, runs: [longRun(100_000, 1)] }))).toEqual([
    'error: User calls Cell.stop in the design, but the code makes no such call there',
  ]);
});

test('a loop that never completes is found in 20,000 passes without reaching the limit', () => {
  const design = drawn('actor User\nloop\nUser -> Cell : ping()\nUser -> Cell : pong()\nUser -> Cell : stop()\nend');
  expect(said(compare({ design, code, runs: [longRun(40_000, 1)] }))).toEqual([
    'error: User calls Cell.stop in the design, but the code makes no such call there',
  ]);
});

test('a diagram of 5,000 messages is matched', () => {
  const design = sequence(...Array.from({ length: 5000 }, (_, index) => (index % 2 ? 'a : pong' : 'a : ping')));
  expect(compare({ design, code, runs: [longRun(5000, 1)] }).counts.both).toBe(5000);
});

test('a search that reaches its limit says so, and the diagram does not hold', () => {
  const design = sequence('a : ping', 'a : ping');
  const comparison = compare({ design, code, runs: [longRun(4000, 2000)] });
  expect(said(comparison)).toEqual([
    expect.stringMatching(/^warning: "Long" is not checked in full: the search reached its limit/),
  ]);
  expect(comparison.diagrams[0]?.holds).toBe(false);
});
