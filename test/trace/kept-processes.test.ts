import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Pipeline } from '../../src/project/pipeline.js';
import { runTests } from '../../src/trace/run-tests.js';
import { folderWith, writeFiles } from '../support/folder.js';
import { outline, record, runOf } from './recording.js';

const HEADER = "import fc from 'fast-check'; import { expect, test } from 'vitest'; import * as all from 'vitest';\n";

async function statusOf(body: string, seconds?: number) {
  const folder = folderWith({ 'a.test.ts': `${HEADER}test('it', () => { ${body} });` });
  const results = await runTests([join(folder, 'a.test.ts')], { code: folder, seconds });
  return results.map(({ status, failure }) => failure?.message ?? status).join();
}

async function valueOf(expression: string) {
  return outline(await runOf(`class A { f() { return ${expression}; } } new A().f();`)).at(-1);
}

async function processesStartedBy(work: () => Promise<unknown>) {
  let started = 0;
  const count = () => started++;
  subscribe('child_process', count);
  await work().finally(() => unsubscribe('child_process', count));
  return started;
}

test('code that keeps to itself runs in the process of the code before it', async () => {
  const both = async () => [await statusOf('fc.assert(fc.property(fc.nat(), () => {}));'), await valueOf('1')];
  // The first may find a process that has grown too large to be kept.
  await both();
  await both();
  expect(await processesStartedBy(both)).toBe(0);
  await valueOf('process.pid');
  await valueOf('process.pid');
  expect(await processesStartedBy(() => valueOf('1'))).toBe(1);
});

test('a kept process runs a file as it now is, with fresh modules', async () => {
  const counter = (step: number) => `let count = 0; export const next = () => (count += ${step});`;
  const folder = folderWith({
    'a.test.ts': `${HEADER}import { next } from './counter.js'; test('it', () => { expect(next()).toBe(1); });`,
  });
  const statuses = [];
  for (const step of [1, 1, 2, 1]) {
    writeFiles(folder, { 'counter.ts': counter(step) });
    statuses.push((await runTests([join(folder, 'a.test.ts')], { code: folder }))[0].status);
  }
  expect(statuses).toEqual(['passed', 'passed', 'failed', 'passed']);
});

test.each([
  ['Math.random = () => 2', 'Math.random() < 1'],
  ['Object.assign(Array.prototype, { last: 1 })', '!("last" in [])'],
  ['Object.preventExtensions(JSON)', 'Object.isExtensible(JSON)'],
  ['const clock = Date; clock.now = () => 0', 'Date.now() > 0'],
  ['performance.now = () => -1', 'performance.now() > 0'],
  ['globalThis.leftOver = 1', 'typeof leftOver === "undefined"'],
  ['process.env.LEFT_OVER = "1"', '!process.env.LEFT_OVER'],
])('later code does not meet %s', async (change, isUnchanged) => {
  await record({ 'script.ts': change });
  expect(await valueOf(isUnchanged)).toBe('A.f() = true');
  await statusOf(change);
  expect(await statusOf(`expect(${isUnchanged}).toBe(true);`)).toBe('passed');
});

test.each([
  ['all.vi.useFakeTimers({ now: 0 })', 'expect(Date.now()).toBeGreaterThan(0)'],
  ['expect.extend({ toBeNice: () => ({ pass: true }) })', 'expect(() => expect(1).toBeNice()).toThrow()'],
  ['fc.configureGlobal({ numRuns: 1 })', 'expect(fc.readConfigureGlobal()).toEqual({})'],
  ['setInterval(() => { Math.late = 1; }, 1)', 'expect("late" in Math).toBe(false)'],
])('later tests do not meet %s', async (change, assertion) => {
  expect(await statusOf(`${change}; expect(1).toBe(1);`)).toBe('passed');
  expect(await statusOf(assertion)).toBe('passed');
});

test('later tests meet neither a planted fault nor the fixed dice of its trial', async () => {
  const folder = folderWith({
    'code/die.ts': 'export class Die { roll() { return 3; } }',
    'a.test.ts': `${HEADER}import { Die } from './code/die.js';
      test('it', () => { fc.assert(fc.property(fc.nat(), () => { expect(new Die().roll()).toBe(3); })); });`,
    'b.test.ts': `${HEADER}test('it', () => {
      expect(fc.readConfigureGlobal()).toEqual({});
      expect(String(Math.random)).toContain('native code'); });`,
  });
  const [pipeline, options] = [new Pipeline(), { code: join(folder, 'code'), plantsFaults: true }];
  const files = ['a.test.ts', 'b.test.ts'].map((name) => join(folder, name));
  const trials = await pipeline.trials(files.slice(0, 1), { ...options, faults: await pipeline.faults(options) });
  expect(trials.map(({ outcome }) => outcome)).toContain('caught');
  expect((await pipeline.tests(files, options)).map(({ status }) => status)).toEqual(['passed', 'passed']);
});

test('a kept process has the environment and the folder that the tool has now', async () => {
  const [folder, before] = [folderWith(), process.cwd()];
  onTestFinished(() => {
    process.chdir(before);
    vi.unstubAllEnvs();
  });
  await valueOf('1');
  process.chdir(folder);
  expect(await valueOf(`process.cwd() === ${JSON.stringify(folder)}`)).toBe('A.f() = true');
  await valueOf('1');
  vi.stubEnv('COLOUR', 'red');
  expect(await valueOf('process.env.COLOUR')).toBe('A.f() = "red"');
});

test('each job has its own time limit, and a loop that nothing waits for does not outlast it', async () => {
  await statusOf('expect(1).toBe(1);', 200);
  expect(await statusOf('void (async () => { for (;;) await 0; })();', 0.2)).toContain('the limit on time, 0.2 s');
  expect(await statusOf('expect(1).toBe(1);')).toBe('passed');
});
