import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import type { Run } from '../../src/model/run.js';
import { recordRuns } from '../../src/run/record-runs.js';
import { ROOT } from '../support/binary.js';
import { folderWith } from '../support/folder.js';
import { outline, record } from './recording.js';

const UNRULY = `export class Unruly {
  fine() { return 1; }
  spin() { while (true) { try { for (let i = 0; i < 99; i++); } catch {} } }
  match() { return /^(a+)+$/.test('a'.repeat(99) + '!'); }
  recurse(): number { return this.recurse() + 1; }
  quit() { process.exit(3); }
  hoard() { const all = []; for (;;) all.push(Buffer.alloc(1e7, 1)); }
  flood() { for (;;) console.log('x'.repeat(1000)); }
  async hang() { await new Promise(() => {}); }
  fail() { throw 'a tantrum'; }
  failLater() { setTimeout(() => JSON.parse('{')); }
  chatter() { for (;;) this.fine(); }
}`;

function scenariosFor(methods: string[]) {
  const scenarios = methods.map((name) => `${name}: { run: () => new Unruly().${name}() },`);
  return {
    'unruly.ts': UNRULY,
    'script.ts': `import { Unruly } from './unruly.js';\nexport const scenarios = {\n${scenarios.join('\n')}\n};`,
  };
}

function failuresOf(runs: Run[]) {
  return runs.map(({ name, failure, isSkipped }) =>
    isSkipped ? `${name} skipped` : `${name} ${failure?.kind} ${failure?.line}`,
  );
}

test('each way of going wrong is a fault at its own line, and later scenarios still run', async () => {
  const methods = ['recurse', 'quit', 'hang', 'fail', 'failLater', 'fine'];
  const runs = await record(scenariosFor(methods), { seconds: 100 });
  expect(failuresOf(runs)).toEqual([
    'recurse threw 5',
    'quit exited 6',
    'hang timed-out 9',
    'fail threw 10',
    'failLater threw 11',
    'fine undefined undefined',
  ]);
  expect(runs.map(({ calls }) => calls[1].operation)).toEqual(methods);
  expect(runs.at(-1)?.line).toBe(8);
});

test.each([
  ['hoard', 'out-of-memory 7', 100],
  ['flood', 'too-much-output 8', 100],
  ['chatter', 'too-long 12', 100],
  ['spin', 'timed-out 3', 0.3],
  ['match', 'timed-out 4', 0.3],
])(
  '%s is stopped at a limit, with its calls so far, and no later scenario waits for it again',
  async (name, failure, seconds) => {
    const runs = await record(scenariosFor([name, 'fine']), { seconds });
    expect(failuresOf(runs)).toEqual([`${name} ${failure}`, 'fine skipped']);
    expect(runs[0].failure?.file).toContain('unruly.ts');
    expect(runs[0].calls.map(({ operation }) => operation)).toEqual(['constructor', name]);
  },
);

test('a scenario that is asked for by name runs, though an earlier one would never end', async () => {
  expect(failuresOf(await record(scenariosFor(['spin', 'fine']), { only: 'FINE' }))).toEqual([
    'spin skipped',
    'fine undefined undefined',
  ]);
});

test.each([
  ['uncaughtException', "setTimeout(() => JSON.parse('{'))"],
  ['unhandledRejection', "void Promise.reject(new Error('no'))"],
  ['uncaughtException', "void Promise.reject(new Error('no'))"],
])("the program's own handler for %s takes the error of %s, as under Node", async (event, code) => {
  const [run] = await record({
    'script.ts': `class Alarm { ring() {} } process.on('${event}', () => new Alarm().ring()); ${code};`,
  });
  expect([run.failure, outline(run).join()]).toEqual([undefined, expect.stringContaining('Alarm.ring')]);
});

test.each([
  ['a syntax error', '\nexport class A { oops( }', 'Syntax error'],
  ['a missing file', "\nexport { A } from './gone.js';", 'Cannot find the file "./gone.js"'],
  ['a missing package', "\nexport { A } from 'no-such-package';", 'Cannot find the package'],
])('%s is a fault at its line', async (_, code, message) => {
  const [run] = await record({ 'a.ts': code, 'script.ts': "import { A } from './a.js'; new A();" });
  expect(run.failure).toEqual({
    kind: 'does-not-load',
    file: expect.stringMatching(/a\.ts$/),
    line: 2,
    message: expect.stringContaining(message),
  });
});

test.each([
  ['[]', '"scenarios" is not an object of named scenarios.', 1],
  ['{\n a: () => 1 }', 'The scenario "a" has no "run" function.', 2],
  [
    '{\n a: { form: "A.b", run() {} } }',
    'The scenario "a" has "form", which is none of: run, from, occurrence, depth, objects, hide.',
    2,
  ],
])('scenarios written as %j are refused', async (scenarios, message, line) => {
  await expect(record({ 'script.ts': `export const scenarios = ${scenarios};` })).rejects.toMatchObject({
    message,
    at: { line },
  });
});

const SIGNS_IN_AND_SPINS = `import { writeFileSync } from 'node:fs';
  writeFileSync(new URL('pid', import.meta.url), String(process.pid));
  for (;;);`;
const PATIENTLY = { timeout: 100_000 };

function childOf(folder: string) {
  return vi.waitUntil(
    () => existsSync(join(folder, 'pid')) && Number(readFileSync(join(folder, 'pid'), 'utf8')),
    PATIENTLY,
  );
}

/** A process whose parent has died may be listed for a while after its own end. */
function isRunning(pid: number) {
  try {
    process.kill(pid, 0);
    return process.platform !== 'linux' || !readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z ');
  } catch {
    return false;
  }
}

test('an abort ends the child process', async () => {
  const folder = folderWith({ 'script.ts': SIGNS_IN_AND_SPINS });
  const controller = new AbortController();
  const runs = recordRuns([join(folder, 'script.ts')], { code: folder, seconds: 200, signal: controller.signal });
  const pid = await childOf(folder);
  controller.abort(new Error('enough'));
  await expect(runs).rejects.toThrow('enough');
  expect(isRunning(pid)).toBe(false);
});

test('the child process does not outlive a tool that is killed', async () => {
  const folder = folderWith({ 'script.ts': SIGNS_IN_AND_SPINS });
  const tool = spawn(process.execPath, [
    join(ROOT, 'workbook.js'),
    'trace',
    join(folder, 'script.ts'),
    '--format',
    'json',
    '--timeout',
    '200',
  ]);
  const pid = await childOf(folder);
  tool.kill('SIGKILL');
  await expect.poll(() => isRunning(pid), PATIENTLY).toBe(false);
});
