import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { runTests } from '../../src/trace/run-tests.js';
import { folderWith } from '../support/folder.js';

const CODE = `export class Sum {
  static made = 0;
  constructor() { Sum.made++; }
  of(a: number, b: number) { return a - b; }
  todo(): number { throw new Error('not implemented: Sum.todo'); }
  crash() { return JSON.parse('{'); }
  quit() { process.exit(0); }
  spin() { for (;;); }
}`;
const HEADER = `import { beforeAll, describe, expect, test, vi } from 'vitest'; import { Sum } from '../solution/sum.js';\n`;

async function results(tests: Record<string, string>, seconds?: number) {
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
    { code, redirect: { from: [join(folder, 'solution')], to: code }, seconds },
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

test('after an endless loop the other tests are not run, and are all counted', async () => {
  const found = await results(
    {
      a: "test('spins', () => new Sum().spin()); test('next', () => {});",
      b: "test.each([1, 2])('later %i', () => new Sum().spin());",
      c: "vi.useFakeTimers(); test('apart', () => new Sum().spin());",
    },
    1,
  );
  expect(found[0].failure).toMatchObject({ kind: 'timed-out', line: 8 });
  expect(found.map(({ name, status }) => `${name}: ${status}`)).toEqual([
    'spins: failed',
    'next: not-run',
    'later 1: not-run',
    'later 2: not-run',
    'apart: not-run',
  ]);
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
