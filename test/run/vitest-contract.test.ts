// The tool drives Vitest's worker by itself. This holds its verdicts against those of Vitest's own command.
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runTests } from '../../src/run/run-tests.js';
import { ROOT } from '../support/binary.js';
import { folderWith, writeFiles } from '../support/folder.js';
import { runProgram } from '../support/program.js';

const HEADER = `import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
  import { Clock } from '../code/clock.js';\n`;

const CODE = {
  'package.json': '{ "type": "module" }',
  'code/tick.ts': 'export function tick() { return 1; }',
  'code/bell.ts': "export function ring() { return 'real'; }",
  'code/__mocks__/bell.ts': "export function ring() { return 'stand-in'; }",
  'node_modules/helper/package.json': '{ "type": "module", "main": "index.js", "peerDependencies": { "vitest": "*" } }',
  'node_modules/helper/index.js':
    "import { test } from 'vitest'; export const twice = (name, body) => [1, 2].forEach((n) => test(name + n, body));",
  'code/zones.json': '{ "utc": 0 }',
  'code/clock.ts': `import { tick } from './tick.js'; import { ring } from './bell.js'; import zones from './zones.json';
    export class Clock {
      static made = 0;
      time = zones.utc;
      constructor() { Clock.made++; }
      advance() { return (this.time += tick()); }
      alarm() { return ring(); }
      later(then: () => void) { setTimeout(then, 60_000); }
      async load(name: string) { return (await import(\`./\${name}.ts\`)).tick(); }
    }`,
  'tests/__snapshots__/snapshots.test.ts.snap':
    '// Vitest Snapshot v1, https://vitest.dev/guide/snapshot.html\n\nexports[`kept 1`] = `1`;\n\nexports[`stale 1`] = `2`;\n',
};

const TESTS = {
  plain: `test('passes', () => { expect(new Clock().advance()).toBe(1); expect(Clock.made).toBe(1); });
    test('fails', () => { expect(new Clock().advance()).toBe(2); });
    test.fails('fails as it should', () => { expect(1).toBe(2); });
    test.fails('should have failed', () => {});
    test.skip('skipped', () => {});
    test('skips itself', ({ skip }) => skip());
    test('soft', () => { expect.soft(1).toBe(2); expect(1).toBe(1); });
    test('counts', () => { expect.assertions(2); expect(1).toBe(1); });
    let tries = 0; test('retried', { retry: 2 }, () => { expect(++tries).toBe(3); });
    test.for([1, 2])('for %i', (n, { expect }) => { expect(n).toBe(1); });
    test('polls', async () => { let n = 0; await expect.poll(() => n++).toBe(2); });
    test('annotates', async ({ annotate }) => { await annotate('a note'); });
    test('loads by a computed path', async () => { expect(await new Clock().load('tick')).toBe(1); });
    test.extend({ clock: ({}, use) => use(new Clock()) })('has a fixture', ({ clock }) => { expect(clock.time).toBe(0); });`,
  hooks: `const order = [];
    describe('in order', () => { beforeAll(() => { order.push(1); }); beforeEach(() => { order.push(2); });
      afterEach(() => { order.push(3); }); afterAll(() => { order.push(4); }); test('inside', () => {}); });
    test('afterwards', () => { expect(order).toEqual([1, 2, 3, 4]); expect(Clock.made).toBe(0); });
    describe('broken hook', () => { beforeEach(() => { throw new Error('no'); }); test('behind it', () => {}); });`,
  concurrent: `const pause = (ms) => new Promise((done) => setTimeout(done, ms));
    describe.concurrent('together', () => {
      test('first', async ({ expect }) => { await pause(20); expect(new Clock().time).toBe(0); });
      test('second', async ({ expect }) => { await pause(5); expect(new Clock().time).toBe(1); });
      test('third', async ({ expect }) => { await pause(10); expect(new Clock().time).toBe(0); }); });`,
  snapshots: `test('kept', () => { expect(1).toMatchSnapshot(); });
    test('stale', () => { expect(3).toMatchSnapshot(); });
    test('new', () => { expect(new Clock()).toMatchSnapshot(); });
    test('inline', () => { expect([1]).toMatchInlineSnapshot(\`
      [
        1,
      ]
    \`); });
    test('inline and wrong', () => { expect(1).toMatchInlineSnapshot(\`2\`); });
    test('inline and new', () => { expect(1).toMatchInlineSnapshot(); });`,
  mocks: `const { step } = vi.hoisted(() => ({ step: 5 }));
    vi.mock('../code/tick.js', async (original) => ({ ...(await original()), tick: () => step }));
    vi.mock('../code/bell.js');
    test('by a factory', () => { expect(new Clock().advance()).toBe(5); });
    test('by a stand-in', () => { expect(new Clock().alarm()).toBe('stand-in'); });
    test('keeps the real one', async () => { expect((await vi.importActual('../code/tick.js')).tick()).toBe(1); });
    test('timers', () => { vi.useFakeTimers(); const then = vi.fn(); new Clock().later(then); vi.runAllTimers(); expect(then).toHaveBeenCalled(); });`,
  process: `test('changes folder', () => { process.chdir('..'); Math.random = () => 2; expect(process.env.VITEST).toBe('true'); });`,
  realm: `import assert from 'node:assert'; import { isMainThread } from 'node:worker_threads';
    test('is in one realm with Node', () => { expect(structuredClone([{}])).toStrictEqual([{}]);
      expect(() => assert(false)).toThrow(Error); expect(isMainThread).toBe(true); });
    test('cannot change to a file', () => { expect(() => process.chdir(process.execPath)).toThrow(); });`,
  package: `import { twice } from 'helper'; twice('is defined by a package ', () => {});`,
  untouched: `test('has the real Math.random', () => { expect(Math.random()).toBeLessThan(1); });`,
};

const FILES = {
  ...CODE,
  ...Object.fromEntries(Object.entries(TESTS).map(([name, text]) => [`tests/${name}.test.ts`, HEADER + text])),
};

test('ordinary test files get the verdicts that Vitest gives them, and no file is written', async () => {
  const theirs = folderWith(FILES);
  symlinkSync(join(ROOT, 'node_modules/vitest'), join(theirs, 'node_modules/vitest'), 'junction');
  const command = [
    join(ROOT, 'node_modules/vitest/vitest.mjs'),
    'run',
    '--update=new',
    '--reporter=json',
    '--outputFile=out.json',
  ];
  const ours = folderWith(FILES);
  const before = readdirSync(ours, { recursive: true });

  const files = Object.keys(TESTS).map((name) => join(ours, 'tests', `${name}.test.ts`));
  const [found] = await Promise.all([
    runTests(files, { code: join(ours, 'code'), seconds: 60 }),
    runProgram(process.execPath, command, theirs),
  ]);
  const expected = JSON.parse(readFileSync(join(theirs, 'out.json'), 'utf8'))
    .testResults.flatMap(({ assertionResults }) => assertionResults)
    .map(
      ({ ancestorTitles, title, status }) =>
        `${[...ancestorTitles, title].join(' › ')}: ${status.replace('skipped', 'not-run')}`,
    );
  expect(found.map(({ name, status }) => `${name}: ${status}`).sort()).toEqual(expected.sort());
  expect(expected.filter((line) => line.endsWith('failed'))).toHaveLength(9);
  expect(readdirSync(ours, { recursive: true })).toEqual(before);
});

test('Vitest and Vite are the very versions that this contract was checked against', () => {
  const packageIn = (folder: string) => JSON.parse(readFileSync(join(ROOT, folder, 'package.json'), 'utf8'));
  for (const name of ['vitest', '@vitest/mocker', 'vite'])
    expect(packageIn('').dependencies[name]).toBe(packageIn(`node_modules/${name}`).version);
});

test('a call that the stand-in for the server does not know fails the file, by name', async () => {
  const folder = folderWith({
    'a.test.ts': "test('asks', () => { try { __vitest_worker__.rpc.somethingNew(); } catch {} });",
  });
  const [{ status, failure }] = await runTests([join(folder, 'a.test.ts')], { code: folder });
  expect([status, failure?.message]).toEqual(['failed', expect.stringContaining('it called somethingNew')]);
});

test("a folder's name may hold the signs that mean something in a URL", async () => {
  const folder = join(folderWith(), 'Year #2', 'OO%20Design');
  writeFiles(folder, FILES);
  const found = await runTests([join(folder, 'tests', 'snapshots.test.ts')], { code: join(folder, 'code') });
  expect(found.map(({ status }) => status)).toEqual(['passed', 'failed', 'passed', 'passed', 'failed', 'passed']);
});
