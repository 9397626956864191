import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import type { TestResult } from '../../src/model/test-result.js';
import { runTests } from '../../src/run/run-tests.js';
import { folderWith } from '../support/folder.js';

const CODE = `export class Sum {
  static made = 0;
  constructor() { Sum.made++; }
  of(a: number, b: number) { return a - b; }
  todo(): number { throw new Error('not implemented: Sum.todo'); }
  crash() { return JSON.parse('{'); }
  quit() { process.exit(0); }
  spin() { for (;;); }
  count(most: number) { for (let n = 0; n !== most; n++); return most; }
  match() { return /^(a+)+$/.test('a'.repeat(99) + '!'); }
}`;
const HEADER = `import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest'; import { Sum } from '../solution/sum.js';\n`;

async function results(tests: Record<string, string>, limits = {}) {
  const files = Object.entries(tests).map(([name, text]) => [`tests/[${name}].test.ts`, HEADER + text]);
  const folder = folderWith({
    'code/sum.ts': CODE,
    'vitest.config.ts': 'throw 1',
    'tsconfig.json': '{ "extends": "./gone" }',
    ...Object.fromEntries(files),
  });
  const code = join(folder, 'code');
  const before = readdirSync(folder, { recursive: true });
  const found = await runTests(
    files.map(([name]) => join(folder, name)),
    { code, redirect: { from: [join(folder, 'solution')], to: code }, ...limits },
  );
  expect(readdirSync(folder, { recursive: true })).toEqual(before);
  return found;
}

test('each test gets its verdict, with the line to look at', async () => {
  const found = await results({
    a: `describe('Sum', () => { test('passes', () => { expect(new Sum().of(1, 0)).toBe(1); }); });
      test('differs', () => {
        expect(new Sum().of(2, 1)).toBe(3); });
      test('crashes', () => { new Sum().crash(); });
      test('hides a stub', () => { expect(() => new Sum().todo()).toThrow(); });
      test('says nothing', () => { expect(1); });
      test('asserts', () => { equal(1, 1); });
      test('quits', () => { try { new Sum().quit(); } catch {} });
      test('holds', () => { fc.assert(fc.property(fc.constant(4), (n) => { expect(new Sum().of(n, n)).toBe(8); })); });
      test.skip('is skipped', () => {});
      test.todo('is to do');
      describe('hook', () => { beforeAll(() => { new Sum().todo(); }); test('meets a stub', () => {}); });
      test('comes last', async () => { await expect(Promise.resolve(1)).resolves.toBe(1); });
      import fc from 'fast-check'; import { equal } from 'node:assert';`,
  });
  expect(found).toMatchObject([
    { name: 'Sum › passes', status: 'passed', assertions: 1, ranCode: true, line: 2 },
    { status: 'failed', line: 3, failure: { kind: 'assertion', expected: '3', actual: '1', line: 4 } },
    { status: 'failed', failure: { kind: 'threw', file: expect.stringMatching(/sum\.ts$/), line: 6 } },
    { status: 'not-started', stubs: [{ subject: 'Sum.todo', line: 5 }] },
    { status: 'passed', assertions: 0, ranCode: false },
    { status: 'passed', assertions: 1 },
    { status: 'failed', failure: { kind: 'exited', line: 7 } },
    {
      status: 'failed',
      failure: { expected: '8', actual: '0', line: 10, message: expect.stringContaining('Counterexample: [4]') },
    },
    { status: 'not-run' },
    { status: 'not-run' },
    { name: 'hook › meets a stub', status: 'not-started' },
    { status: 'passed' },
  ]);
});

test('a file that gives no tests is one result, and files share no state', async () => {
  const fresh = `test('is fresh', () => { new Sum(); expect(Sum.made).toBe(1); });`;
  const found = await results({
    empty: '',
    broken: 'test(',
    throws: 'new Sum().crash();',
    stub: "describe('a', () => { new Sum().todo(); test('b', () => {}); });",
    only: "test.only('one', () => {}); test('two', () => {});",
    skipped: "describe.skip('all', () => { test('of it', () => {}); });",
    first: fresh,
    second: fresh,
  });
  expect(
    found.map(({ file, status, failure }) =>
      [basename(file, '.test.ts'), status, failure?.kind, failure?.line].join(' ').trim(),
    ),
  ).toEqual([
    '[empty] failed does-not-load 1',
    '[broken] failed does-not-load 2',
    '[throws] failed does-not-load 6',
    '[stub] not-started',
    '[only] passed',
    '[only] not-run',
    '[skipped] not-run',
    '[first] passed',
    '[second] passed',
  ]);
  expect(found[0].failure?.message).toBe('This file has no tests.');
});

test('a mock stays in its own file', async () => {
  const found = await results({
    mocked: `vi.mock('../solution/sum.js', () => ({
      Sum: class { of() { return 9; } } }));
      test('is mocked', () => { expect(new Sum().of(1, 1)).toBe(9); });`,
    real: `test('is real', () => { expect(new Sum().of(1, 1)).toBe(0); });`,
  });
  expect(found.map(({ status }) => status)).toEqual(['passed', 'passed']);
});

const outcomesIn = (found: TestResult[]) =>
  found.map(({ name, status, failure }) => [name, status, failure?.kind, failure?.line].join(' ').trim());

test('a test that never ends, in whatever way, fails alone', async () => {
  const found = await results(
    {
      a: `let tidied = 0; afterEach(() => { tidied++; });
        test('spins', () => new Sum().spin());
        test('hides it', () => { expect(() => { for (;;) try { new Sum().of(1, 1); } catch {} }).toThrow(); });
        test('prints', () => { for (;;) console.log('x'.repeat(1000)); });
        test('is tidied up after', () => { expect(tidied).toBe(3); });
        test('waits for nothing', () => new Promise(() => {}));
        describe('group', () => { beforeAll(() => new Promise(() => {})); test('behind a hook', () => {}); });
        test('is stuck', () => new Sum().match());
        test('next', () => {});`,
      b: "test('leaves a loop behind', () => { void (async () => { for (;;) await 0; })(); });",
      c: "test('apart', () => {});",
    },
    { seconds: 0.3 },
  );
  expect(outcomesIn(found)).toEqual([
    'spins failed timed-out 8',
    'hides it failed timed-out 4',
    'prints failed too-much-output 5',
    'is tidied up after passed',
    'waits for nothing failed timed-out 7',
    'group › behind a hook failed timed-out 8',
    'is stuck failed timed-out 10',
    'next passed',
    'leaves a loop behind failed timed-out 2',
    'apart passed',
  ]);
  expect(found.filter(({ failure }) => failure?.isInconclusive).map(({ name }) => name)).toEqual(['is stuck']);
});

test('the limit is a count of steps, which grows with the seconds that are allowed', async () => {
  const slow = {
    a: "test('under', () => { new Sum().count(3_990_000); }); test('over', () => { new Sum().count(4_010_000); });",
  };
  expect(outcomesIn(await results(slow, { seconds: 0.1 }))).toEqual(['under passed', 'over failed timed-out 9']);
  expect(outcomesIn(await results(slow, { seconds: 1 }))).toEqual(['under passed', 'over passed']);
});

test('a loop may go round two million times, or more if a time limit is given', async () => {
  const tests = {
    a: "test('under', () => { new Sum().count(2e6); }); test('over', () => { new Sum().count(2e6 + 1); });",
  };
  expect(outcomesIn(await results(tests))).toEqual(['under passed', 'over failed timed-out 9']);
  expect(outcomesIn(await results(tests, { seconds: 5 }))).toEqual(['under passed', 'over passed']);
});

test('a test that is long in a loop which another never left is cut short, and not failed, unless the run is thorough', async () => {
  const tests = {
    a: "test('endless', () => { new Sum().count(-1); }); test('short', () => { new Sum().count(9); });",
    b: "test('long', () => { new Sum().count(1e6); }); test('elsewhere', () => { for (let n = 0; n < 1e6; n++); });",
  };
  const statuses = async (isThorough: boolean) =>
    (await results(tests, { seconds: 1, isThorough })).map(({ status }) => status);
  expect(await statuses(false)).toEqual(['failed', 'passed', 'not-run', 'passed']);
  expect(await statuses(true)).toEqual(['failed', 'passed', 'passed', 'passed']);
});

test('after the clock has had to stop three tests, the rest are counted and not run', async () => {
  const found = await results(
    { a: "test.each([1, 2, 3, 4])('stuck', () => new Sum().match());", b: "test('later', () => {});" },
    { seconds: 0.1 },
  );
  expect(found.map(({ status }) => status)).toEqual(['failed', 'failed', 'failed', 'not-run', 'not-run']);
});

test('a file whose tests come from node:test is named, and one that takes only its mocks is run', async () => {
  const found = await results({
    a: "import { it } from 'node:test'; it('is false', () => { expect(1).toBe(2); }); test('is true', () => {});",
    b: "import { mock } from 'node:test'; test('mocks', () => { expect(mock.fn(() => 1)()).toBe(1); });",
  });
  expect(outcomesIn(found)).toEqual(['[a].test.ts failed does-not-load 2', 'mocks passed']);
  expect(found[0].failure?.message).toContain('Import them from "vitest"');
});

test('code that runs in beforeAll, and the expect of the test context, are credited to the test', async () => {
  const found = await results({
    a: `describe('shared', () => { let sum; beforeAll(() => { sum = new Sum().of(2, 1); });
        test('by context', (context) => { context.expect(sum).toBe(1); }); });
      test('alone', () => { expect(1).toBe(1); });`,
  });
  expect(found).toMatchObject([
    { ranCode: true, assertions: 1 },
    { ranCode: false, assertions: 1 },
  ]);
});

test("a test is listed where it is defined, and runs on code compiled by the code's own tsconfig", async () => {
  const folder = folderWith({
    'tsconfig.json': '{ "compilerOptions": { "useDefineForClassFields": false } }',
    'code/box.ts': 'export class Box { size?: number; }',
    'tests/outer.test.ts': "import './inner.test.js';",
    'tests/inner.test.ts': `import { expect, test } from 'vitest';
      import { Box } from '../code/box.js';
      test.each([1])('has no field', () => {
        expect(Object.keys(new Box())).toEqual([]);
      });`,
  });
  const [found] = await runTests([join(folder, 'tests', 'outer.test.ts')], { code: join(folder, 'code') });
  expect([found.status, basename(found.file), found.line]).toEqual(['passed', 'inner.test.ts', 3]);
});
