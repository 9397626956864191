// The child process of runTests. It is Vitest's own worker, and this file stands in for the server that would drive it:
// the modules are compiled already, so Vite need not start. That leans on how the two talk, so package.json pins Vitest's
// exact version, and a test holds our verdicts against Vitest's own.
import { readFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { WorkerGlobalState } from 'vitest';
import { init, runBaseTests, setupEnvironment } from 'vitest/worker';
import { ChildContext } from './context.js';
import { fileOfModule, moduleIdOf, packageUsedBy, type TestJob, type TestModule } from './test-job.js';

const { context, job } = await ChildContext.open<TestJob>();
const runner = new URL(job.trials ? 'trial-runner.js' : 'test-runner.js', import.meta.url).href;
const { reportError } = await (job.trials ? import('./trial-runner.js') : import('./test-runner.js'));
const { lockEquality, lockMatchers } = await import('./test-guard.js');
if (job.guard) lockMatchers();
if (job.guard?.changesProcess === false) lockEquality();
const modules = new Map(job.modules.map((module) => [module.file, module]));

/** Vitest's defaults, but for the time limits: the watchdog keeps those, since it can stop a loop that never yields. */
const config = {
  root: moduleIdOf(context.config.folder),
  mode: 'test',
  runner,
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
  onUnhandledError: (error: Error) => reportError(error),
  onTaskArtifactRecord: (_test: string, artifact: unknown) => artifact,
};

function moduleOf(id: string): TestModule | undefined {
  const file = resolve(fileOfModule(id));
  return modules.get(file) ?? modules.get(file.replace(/js$/, 'ts'));
}

/** What else the worker tells its server is of no interest here: test-runner.ts writes the journal. */
async function work(state: WorkerGlobalState, traces: Parameters<typeof runBaseTests>[2]): Promise<void> {
  state.rpc = new Proxy(state.rpc, { get: (_, name) => server[name] ?? (() => undefined) });
  if (!job.trials) return runBaseTests(job.method, state, traces);
  const [{ Trials }, { runAttempt }] = await Promise.all([import('./trials.js'), import('./trial-runner.js')]);
  const runFile = async (file: string): Promise<void> => {
    await seedProperties(file);
    state.ctx.files = [{ filepath: moduleIdOf(file) }];
    await runBaseTests('run', state, traces);
  };
  await new Trials(job.trials, (attempt) => runAttempt(attempt, runFile)).tryAll(job.files, context.journal);
}

/** A property must try the same values with a fault as without it, and need not shrink the one that fails. */
async function seedProperties(file: string): Promise<void> {
  const url = packageUsedBy(file, 'fast-check', job.modules);
  if (url) (await import(url)).configureGlobal({ seed: 1, endOnFailure: true });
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
await send({
  type: 'run',
  context: { workerId: 1, providedContext: {}, files: job.files.map((file) => ({ filepath: moduleIdOf(file) })) },
});
context.finish();
