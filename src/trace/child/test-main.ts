// The child process of runTests. It is Vitest's own worker, and this file stands in for the server that would drive it:
// the modules are compiled already, so Vite need not start. That leans on how the two talk, so package.json pins Vitest's
// exact version, and a test holds our verdicts against Vitest's own.
import { readFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import type { WorkerGlobalState } from 'vitest';
import { init, runBaseTests, setupEnvironment } from 'vitest/worker';
import { exited } from './faults.js';
import { ProcessState } from './process-state.js';
import { lockEquality, lockMatchers } from './test-guard.js';
import { fileOfModule, moduleIdOf, packageUsedBy, type TestJob, type TestModule, type TrialPlan } from './test-job.js';
import { context, probe } from './test-probe.js';
import { reportError } from './test-runner.js';
import { reportError as reportCrash, runAttempt } from './trial-runner.js';
import { Trials } from './trials.js';

type Traces = Parameters<typeof runBaseTests>[2];

let job = await context.nextJob<TestJob>();
const seeded = new Set<typeof import('fast-check')>();
let modules = new Map<string, TestModule>();
if (job.guard) lockMatchers();
if (job.guard?.changesProcess === false) lockEquality();

/** Vitest's defaults, but for the time limits: the watchdog keeps those, since it can stop a loop that never yields. */
const config = {
  root: moduleIdOf(context.config.folder),
  mode: 'test',
  runner: '',
  isolate: true,
  globals: job.guard?.needsGlobals ?? true,
  allowOnly: true,
  // A file with no tests is reported by the parent, in words that name no path.
  passWithNoTests: true,
  disableConsoleIntercept: true,
  testTimeout: 0,
  hookTimeout: 0,
  maxConcurrency: 5,
  setupFiles: [],
  snapshotSerializers: [],
  tags: [],
  env: { MODE: 'test', DEV: '1', PROD: '', VITEST: 'true', TEST: 'true', NODE_ENV: process.env['NODE_ENV'] ?? 'test' },
  expect: { poll: { interval: 50, timeout: 1000 } },
  fakeTimers: { loopLimit: 10_000, shouldClearNativeTimers: true },
  sequence: { hooks: 'stack', setupFiles: 'parallel', seed: 0 },
  deps: { interopDefault: true, moduleDirectories: ['/node_modules/'] },
  coverage: { enabled: false },
  browser: {},
  inspector: {},
  experimental: { viteModuleRunner: true, importDurations: { limit: 0 } },
  snapshotOptions: {
    // A snapshot that is new passes, as it does under Vitest. It is not saved, since judging changes no file.
    updateSnapshot: 'new',
    snapshotFormat: {},
    snapshotEnvironment: {
      getVersion: () => '1',
      getHeader: () => '',
      resolvePath: (id: string) =>
        join(dirname(fileOfModule(id)), '__snapshots__', `${basename(fileOfModule(id))}.snap`),
      resolveRawPath: (id: string, path: string) => resolve(dirname(fileOfModule(id)), path),
      // A test file is asked for only to write a new inline snapshot into it.
      readSnapshotFile: (file: string) => (moduleOf(file) ? '' : readFile(file, 'utf8').catch(() => null)),
      saveSnapshotFile: () => undefined,
      removeSnapshotFile: () => undefined,
    },
  },
};

const server: Readonly<Record<string | symbol, unknown>> = {
  resolve(specifier: string, importer = '') {
    const id = moduleOf(importer)?.imports[specifier] ?? specifier;
    return { id, url: id, file: id };
  },
  fetch(id: string) {
    const module = moduleOf(id);
    const url = module && moduleIdOf(module.file);
    const external = /^[/\\]/.test(id) ? pathToFileURL(fileOfModule(id)).href : id;
    return module ? { id: url, url, file: url, code: module.code } : { externalize: external, type: 'module' };
  },
  onUnhandledError: (error: Error) => (job.trials ? reportCrash() : reportError(error)),
  onTaskArtifactRecord: (_test: string, artifact: unknown) => artifact,
};

function moduleOf(id: string): TestModule | undefined {
  const file = resolve(fileOfModule(id));
  return modules.get(file) ?? modules.get(file.replace(/js$/, 'ts'));
}

/** What else the worker tells its server is of no interest here: test-runner.ts writes the journal. */
async function work(state: WorkerGlobalState, traces: Traces): Promise<void> {
  state.rpc = new Proxy(state.rpc, { get: (_, name) => server[name] ?? (() => undefined) });
  state.config.runner = new URL(job.trials ? 'trial-runner.js' : 'test-runner.js', import.meta.url).href;
  const { trials } = job;
  await (trials && state.ctx.files.length > 0
    ? tryFaults(trials, state, traces)
    : runBaseTests(job.method, state, traces));
  // Vitest takes a module's code to be the same for as long as its process lasts.
  state.evaluatedModules.clear();
}

async function tryFaults(plan: TrialPlan, state: WorkerGlobalState, traces: Traces): Promise<void> {
  const runFile = async (file: string): Promise<void> => {
    // A property must try the same values with a fault as without it, and need not shrink the one that fails.
    (await fastCheckOf(file))?.configureGlobal({ seed: 1, endOnFailure: true });
    state.ctx.files = [{ filepath: moduleIdOf(file) }];
    await runBaseTests('run', state, traces);
  };
  await new Trials(plan, (attempt) => runAttempt(attempt, runFile)).tryAll(job.files, context.journal);
}

async function fastCheckOf(file: string): Promise<typeof import('fast-check') | undefined> {
  const url = packageUsedBy(file, 'fast-check', job.modules);
  const fastCheck = url && (await import(url));
  if (fastCheck) seeded.add(fastCheck);
  return fastCheck;
}

const listeners: ((message: unknown) => unknown)[] = [];
init({
  on: (listener) => listeners.push(listener),
  off: () => undefined,
  post: (reply) => {
    if (reply?.error && context.position.segment === 0) throw reply.error;
    if (reply?.error) context.stop({ kind: 'threw', message: `Vitest stopped: ${reply.error.message}`, location: 0 });
  },
  setup: setupEnvironment,
  runTests: work,
  collectTests: work,
});
const send = (message: object): unknown => listeners[0]?.({ __vitest_worker_request__: true, ...message });
const environment = { name: job.environment, options: null };
await send({
  type: 'start',
  poolId: 1,
  workerId: 1,
  options: {},
  traces: { enabled: false },
  context: { config, environment, pool: 'forks' },
});
const run = (files: readonly string[]): unknown =>
  send({
    type: 'run',
    context: { workerId: 1, providedContext: {}, files: files.map((file) => ({ filepath: moduleIdOf(file) })) },
  });

// Vitest sets up its globals in its first run.
await run([]);
process.exit = (code) => {
  context.journal.write({ type: 'failed', failure: exited(code, probe) });
  throw new Error('process.exit was called');
};
const atFirst = new ProcessState();
for (;;) {
  modules = new Map(job.modules.map((module) => [module.file, module]));
  await run(job.files);
  // Whatever the tests did not wait for runs now, under the limits.
  await setImmediate();
  probe.reset();
  for (const fastCheck of seeded) fastCheck.resetConfigureGlobal();
  context.finish(atFirst);
  job = await context.nextJob();
}
