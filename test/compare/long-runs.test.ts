/** @module-tag slow */
import { expect, test } from 'vitest';
import { compare } from '../../src/compare/compare.js';
import { drawn, program, said } from './models.js';

const { code, runs } = await program({
  'code/cells.ts': `export class Cell { ping() {} pong() {} stop() {} }
    export class Grid {
      sweep(cells: Cell[], rounds: number) {
        for (let round = 0; round < rounds; round++) for (const cell of cells) { cell.ping(); cell.pong(); }
      }
    }`,
  'scenarios.ts': `import { Cell, Grid } from './code/cells.js';
    const sweep = (cells, rounds) => ({ run: () => new Grid().sweep(Array.from({ length: cells }, () => new Cell()), rounds) });
    export const scenarios = { short: sweep(1, 2), long: sweep(1, 20_000), crowded: sweep(2000, 1) };`,
});

function check(steps: string, ...names: string[]) {
  const cells = [...'abcd'].map((name) => `participant "${name} : Cell" as ${name}`);
  const design = drawn(['title Long', ...cells, '[-> Grid : sweep()', ...steps.split('; ')].join('\n'));
  return compare({ design, code, runs: runs.filter(({ name }) => names.includes(name)) });
}

const PING = 'Grid -> a : ping()';
const PONG = 'Grid -> a : pong()';
const STOP = 'Grid -> a : stop()';
const NESTED = `loop; opt; ${PING}; end; `.repeat(3);

test.each([
  ['a row of messages', `${PING}; ${PONG}; ${PING}; ${STOP}`, 'long'],
  ['a row of messages among many objects', `${PING}; ${PONG}; ${STOP}`, 'crowded'],
  ['a loop that never completes', `loop; ${PING}; ${PONG}; ${STOP}; end`, 'long'],
  ['loops and options inside one another', `${NESTED}${PONG}; end; end; end; ${STOP}`, 'long'],
])('in %s, a long run finds the difference without reaching the limit on the search', (_, steps, run) => {
  expect(said(check(steps, run))).toEqual([
    'error: Grid calls Cell.stop in the design, but the code makes no such call there',
  ]);
});

test('a diagram of 5,000 messages is matched', () => {
  expect(check(Array(2500).fill(`${PING}; ${PONG}`).join('; '), 'long').counts.both).toBe(5001);
});

test('a search that reaches its limit is an error, and takes nothing away from what the other runs showed', () => {
  const steps = `${[...'abcd'].map((name) => `Grid -> ${name} : ping()`).join('; ')}; ${STOP}`;
  const comparison = check(steps, 'short', 'crowded');
  expect(said(comparison)).toEqual([
    ...said(check(steps, 'short')),
    expect.stringMatching(/^error: "Long" is not checked in full: the search reached its limit/),
  ]);
  expect(said(comparison)).toHaveLength(2);
  expect(comparison.diagrams[0]?.holds).toBe(false);
});
