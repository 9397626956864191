import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Pipeline } from '../../src/judge/gather/pipeline.js';
import { recordRuns } from '../../src/run/record-runs.js';
import { runTests } from '../../src/run/run-tests.js';
import { folderWith, writeFiles } from '../support/folder.js';
import { outline, runOf } from './recording.js';

const HEADER = `import fs from 'node:fs'; import fc from 'fast-check';
  import { expect, test } from 'vitest'; import * as all from 'vitest';\n`;

/** Each body is the one test of a file, and the files are run together, in order. */
async function statusesOf(...bodies: string[]) {
  const files = bodies.map((body, index) => [`${index}.test.ts`, `${HEADER}test('it', async () => { ${body} });`]);
  const folder = folderWith(Object.fromEntries(files));
  const results = await runTests(
    files.map(([name]) => join(folder, name)),
    { code: folder },
  );
  return results.map(({ status, failure }) => failure?.message ?? status);
}

async function valueOf(expression: string) {
  return outline(await runOf(`class A { f() { return ${expression}; } } new A().f();`)).at(-1);
}

const CHANGES = [
  'Math.random = () => 2',
  'Object.assign(Array.prototype, { last: 1 })',
  'Object.preventExtensions(JSON)',
  'const clock = Date; clock.now = () => 0',
  'performance.now = () => -1',
  'globalThis.leftOver = 1',
  'process.env.LEFT_OVER = "1"',
  'process.env.TZ = "Pacific/Kiritimati"',
  'fs.leftOver = 1',
  'process.chdir("..")',
].join('; ');
const TRACES = `[Math.random() === 2, 'last' in [], !Object.isExtensible(JSON), Date.now() === 0, performance.now() < 0,
  'leftOver' in globalThis, 'LEFT_OVER' in process.env, new Date().getTimezoneOffset() === -840, 'leftOver' in fs,
  process.cwd() !== ${JSON.stringify(process.cwd())}].map(Number).join('')`;

test('what one test file does to its globals, to Node or to its process, it sees, and no other does', async () => {
  expect(
    await statusesOf(`${CHANGES}; expect(${TRACES}).toBe('1111111111');`, `expect(${TRACES}).toBe('0000000000');`),
  ).toEqual(['passed', 'passed']);
});

test('the same holds for scripts, and each has its own copy of the code', async () => {
  const script = (first: string) =>
    `import fs from 'node:fs'; import { Sign } from './sign.js'; ${first}; new Sign().show(${TRACES});`;
  const folder = folderWith({
    'sign.ts': 'let count = 0; export class Sign { show(text: string) { return ++count; } }',
    'a.ts': script(CHANGES),
    'b.ts': script(''),
  });
  const runs = await recordRuns([join(folder, 'a.ts'), join(folder, 'b.ts')], { code: folder });
  expect(runs.map((run) => outline(run).at(-1))).toEqual([
    'Sign.show("1111111111") = 1',
    'Sign.show("0000000000") = 1',
  ]);
});

test("no test file meets another's fake timers, matchers, settings of a package or timers", async () => {
  const changes = `setInterval(() => { Math.late = 1; }, 1); all.vi.useFakeTimers({ now: 0 });
    expect.extend({ toBeNice: () => ({ pass: true }) }); fc.configureGlobal({ numRuns: 1 }); expect(1).toBeNice();`;
  const assertions = `await new Promise((done) => setTimeout(done, 10)); expect('late' in Math).toBe(false);
    expect(Date.now()).toBeGreaterThan(0); expect(() => expect(1).toBeNice()).toThrow();
    expect(fc.readConfigureGlobal()).toEqual({});`;
  expect(await statusesOf(changes, assertions)).toEqual(['passed', 'passed']);
});

test('a file is run as it now is, with fresh modules', async () => {
  const counter = (step: number) => `let count = 0; export const next = () => (count += ${step});`;
  const folder = folderWith({
    'a.test.ts': `${HEADER}import { next } from './counter.js'; test('it', () => { expect(next()).toBe(1); });`,
  });
  const statuses = [];
  for (const step of [1, 1, 2]) {
    writeFiles(folder, { 'counter.ts': counter(step) });
    statuses.push((await runTests([join(folder, 'a.test.ts')], { code: folder }))[0].status);
  }
  expect(statuses).toEqual(['passed', 'passed', 'failed']);
});

test('later tests meet neither a mutation nor the fixed dice of its trial', async () => {
  const folder = folderWith({
    'code/die.ts': 'export class Die { roll() { return 3; } }',
    'a.test.ts': `${HEADER}import { Die } from './code/die.js';
      test('it', () => { fc.assert(fc.property(fc.nat(), () => { expect(new Die().roll()).toBe(3); })); });`,
    'b.test.ts': `${HEADER}test('it', () => {
      expect(fc.readConfigureGlobal()).toEqual({});
      expect(String(Math.random)).toContain('native code'); });`,
  });
  const [pipeline, options] = [new Pipeline(), { code: join(folder, 'code'), hasMutations: true }];
  const files = ['a.test.ts', 'b.test.ts'].map((name) => join(folder, name));
  const trials = await pipeline.trials(files.slice(0, 1), { ...options, mutations: await pipeline.mutations(options) });
  expect(trials.map(({ outcome }) => outcome)).toContain('caught');
  expect((await pipeline.tests(files, options)).map(({ status }) => status)).toEqual(['passed', 'passed']);
});

test('code has the environment and the folder that the tool has now', async () => {
  const [folder, before] = [folderWith(), process.cwd()];
  onTestFinished(() => {
    process.chdir(before);
    vi.unstubAllEnvs();
  });
  await valueOf('1');
  process.chdir(folder);
  vi.stubEnv('COLOUR', 'red');
  expect(await valueOf(`process.cwd() === ${JSON.stringify(folder)} && process.env.COLOUR`)).toBe('A.f() = "red"');
});

test('a snapshot that is made wrong after a pass fails, in the same pipeline', async () => {
  const snapshot = (value: number) => ({ '__snapshots__/a.test.ts.snap': `exports[\`it 1\`] = \`${value}\`;\n` });
  const folder = folderWith({ 'a.test.ts': "test('it', () => { expect(1).toMatchSnapshot(); });", ...snapshot(1) });
  const pipeline = new Pipeline();
  const statuses = [];
  for (const change of [{}, { 'a.test.ts': "test('it', () => expect(1).toMatchSnapshot());" }, snapshot(2)]) {
    writeFiles(folder, change);
    statuses.push((await pipeline.tests([join(folder, 'a.test.ts')], { code: folder }))[0].status);
  }
  expect(statuses).toEqual(['passed', 'passed', 'failed']);
});
