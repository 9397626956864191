import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Pipeline } from '../../src/judge/gather/pipeline.js';
import { slipsAmong } from '../../src/model/mutation.js';
import { folderWith } from '../support/folder.js';

/** What becomes of each mutation in some code, by the line as the mutation has it. A dropped statement starts with `-`. */
async function outcomesOf(code: string, tests: string, limits = {}) {
  const folder = folderWith({
    'code/all.ts': code,
    'all.test.ts': `import { expect, test } from 'vitest'; import * as code from './code/all.js';\n${tests}`,
  });
  const pipeline = new Pipeline(limits);
  const [files, options] = [[join(folder, 'all.test.ts')], { code: join(folder, 'code'), hasMutations: true }];
  expect((await pipeline.tests(files, options)).filter(({ status }) => status !== 'passed')).toEqual([]);
  const mutations = slipsAmong(await pipeline.mutations(options));
  const trials = await pipeline.trials(files, { ...options, mutations, needsAssertion: true });
  return Object.fromEntries(trials.map(({ mutation, outcome }) => [mutation.after || `- ${mutation.before}`, outcome]));
}

test('a fault is caught, crashes, is missed or is not reached, and an endless loop is stopped by a count', async () => {
  const code = `export const LIMIT = 3;
    export function countTo(limit: number) {
      const seen: number[] = [];
      while (seen.length < limit) {
        seen.push(seen.length);
      }
      return seen;
    }
    export function isBig(size: number) {
      return size > LIMIT;
    }
    export function unused() {
      return 'x';
    }`;
  const tests = `test('counts', () => expect(code.countTo(2)).toEqual([0, 1]));
    test('nine is big', () => expect(code.isBig(9)).toBe(true));`;
  // With no limit on time to speak of, only the count can end the loop.
  expect(await outcomesOf(code, tests, { seconds: 100_000 })).toEqual({
    'export const LIMIT = 4;': 'missed',
    'while (seen.length <= limit) {': 'caught',
    '- seen.push(seen.length);': 'crashed',
    'return size >= LIMIT;': 'unreached',
    "return 'x?';": 'unreached',
  });
});

test('no test is credited for state that another left, and a wait that never ends loses no later fault', async () => {
  const code = `export const log: string[] = [];
    export function note() {
      log.push(String(log));
    }
    export function size() {
      void 0;
      return log.length;
    }
    export const later = () => new Promise<void>((done) => {
      done();
    });
    export const two = () => 2;`;
  const tests = `test('notes', () => code.note());
    test('needs the first', () => expect(code.size()).toBe(1));
    test('waits', () => code.later());
    test('two', () => expect(code.two()).toBe(2));`;
  expect(await outcomesOf(code, tests, { seconds: 1 })).toMatchObject({
    '- void 0;': 'missed',
    '- done();': 'crashed',
    'export const two = () => 3;': 'caught',
  });
});

test('where the tests do not end even with no mutation on, every mutation that they leave open is inconclusive', async () => {
  const folder = folderWith({
    'code/all.ts': 'export const one = () => 1;\nexport const two = () => 2;',
    'a.test.ts': "import { one } from './code/all.js'; test('one', () => { expect(one()).toBe(1); });",
    'b.test.ts':
      "import { two } from './code/all.js'; test('two', async () => { two(); await new Promise((done) => setTimeout(done, 1e5)); });",
  });
  const [pipeline, options] = [new Pipeline({ seconds: 0.2 }), { code: join(folder, 'code'), hasMutations: true }];
  const mutations = slipsAmong(await pipeline.mutations(options));
  const trials = await pipeline.trials([join(folder, 'b.test.ts'), join(folder, 'a.test.ts')], {
    ...options,
    mutations,
  });
  expect(trials.map(({ outcome }) => outcome)).toEqual(['caught', 'inconclusive']);
});

test('tests that throw dice give the same result every time', async () => {
  const lines = Array.from({ length: 12 }, (_, index) => `if (Math.random() < 0.5 && n !== ${index}) void n;`);
  const code = `export function toss(n: number) {\n${lines.join('\n')}\n}`;
  const tests = `import fc from 'fast-check';
    test('tosses', () => fc.assert(fc.property(fc.nat(11), (n) => code.toss(n)), { numRuns: 2 }));`;
  const [first, second] = await Promise.all([outcomesOf(code, tests), outcomesOf(code, tests)]);
  expect(new Set(Object.values(first))).toEqual(new Set(['missed', 'unreached']));
  expect(second).toEqual(first);
});

test('with every switch off, code means what it did', async () => {
  const code = `'use strict'
    const enum Size { Small = 1 + 1, Big = 'big' }
    let count = 0
    const counter = { valueOf: () => ++count, 'quoted': 1, 2: true }
    export class Odd { 'name' = 'a'; static #n = 2 ** -1; get n() { return Odd.#n * 4 % 3 } }
    export async function all() {
      const { 'quoted': one = 5 } = counter
      const seen: unknown[] = [(counter as never)<2, count, 1n + 2n, '1' + one, one-1-1, 1..toFixed(), Size.Small]
      outer: for (let i = 0; ; i++) for (;;) { if (i < 1) continue outer; else break outer }
      if (one > 1) if (one) seen.push('no'); else seen.push('nor'); else seen.push('else')
      do count++; while (count < 3)
      ;[count] = [count + await Promise.resolve(1)]
      switch (one) { case 1: seen.push(0 || 'or', null ?? true); break; default: seen.push('fell') }
      return [...seen, count, new Odd().n, Math.max(...[1, 2]), (await import('node:path')).posix.sep]
    }`;
  const expected = "[true, 1, 3n, '11', -1, '1', 2, 'else', 'or', true, 4, 2, 2, '/']";
  const outcomes = await outcomesOf(code, `test('all', async () => expect(await code.all()).toEqual(${expected}));`);
  expect(Object.values(outcomes)).toContain('caught');
});

test('no slip is planted in code that can change files', async () => {
  const code = "import { existsSync } from 'node:fs';\nexport const isThere = () => existsSync('.') === true;";
  expect(await outcomesOf(code, "test('is', () => expect(code.isThere()).toBe(true));")).toEqual({});
});
