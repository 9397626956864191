// The one file that knows what Vitest does not document. Vitest's public way to run tests starts a Vite server and a
// process for each file, which takes seconds. This drives its worker (`vitest/worker`) directly, and stands in for the
// server: the modules are compiled already. package.json pins Vitest's exact version, and
// test/run/vitest-contract.test.ts holds what is assumed here against Vitest itself.
import { readFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { WorkerGlobalState } from 'vitest';
import { init, runBaseTests, setupEnvironment } from 'vitest/worker';
import type { KeptError } from './test-failure.js';
import { fileOfModule, moduleIdOf, type TestJob, type TestModule } from './test-job.js';

/** Vitest imports its runner by this id. */
export const RUNNER_ID = 'data:runner';

type Traces = Parameters<typeof runBaseTests>[2];
type ModuleFinder = (id: string) => TestModule | undefined;

/** What the worker tells its server for the sake of reporters. Our runners write the journal in their place. */
const NEWS = ['onQueued', 'onCollected', 'onTaskUpdate', 'snapshotSaved'] as const;

/**
 * Starts Vitest, and does some work with it. Rejects if Vitest itself fails, or asks for something that is not known here.
 * @param work Its argument loads the job's file, with fresh modules, and runs the tests in it.
 */
export function withVitest(
  job: TestJob,
  onUnhandledError: (error: KeptError) => void,
  work: (runFile: () => Promise<void>) => Promise<void>,
): Promise<void> {
  const modules = new Map(job.modules.map((module) => [module.file, module]));
  const moduleOf: ModuleFinder = (id) => {
    const file = resolve(fileOfModule(id));
    return modules.get(file) ?? modules.get(file.replace(/js$/, 'ts'));
  };
  return new Promise((done, fail) => {
    const server = serverFor(moduleOf, onUnhandledError);
    const refuse = (name: string | symbol) => (): never => {
      const error = new Error(`it called ${String(name)}, which the workbook does not answer.`);
      fail(error);
      throw error;
    };
    const runTests = async (state: WorkerGlobalState, traces: Traces): Promise<void> => {
      state.rpc = new Proxy(state.rpc, { get: (_, name) => server.get(name) ?? refuse(name) });
      // Vitest sets up its globals in its first run, which has no files.
      await runBaseTests('run', state, traces);
      state.ctx.files = [{ filepath: moduleIdOf(job.file) }];
      await work(() => runBaseTests('run', state, traces));
    };

    const listeners: ((message: object) => unknown)[] = [];
    const request = (message: object): unknown => listeners[0]?.({ __vitest_worker_request__: true, ...message });
    const post = ({ type, error }: { readonly type?: string; readonly error?: Error }): void => {
      if (error) fail(error);
      else if (type === 'started') request({ type: 'run', context: { workerId: 1, providedContext: {}, files: [] } });
      else if (type === 'testfileFinished') done();
      else fail(new Error(`it sent ${type}, which the workbook does not know.`));
    };
    const on = (listener: (message: object) => unknown): number => listeners.push(listener);
    init({ on, off: () => undefined, post, setup: setupEnvironment, runTests, collectTests: refuse('collectTests') });
    const context = { config: configFor(job, moduleOf), environment: { name: job.environment }, pool: 'threads' };
    request({ type: 'start', poolId: 1, workerId: 1, options: {}, traces: { enabled: false }, context });
  });
}

function serverFor(moduleOf: ModuleFinder, onUnhandledError: (error: KeptError) => void): Map<unknown, unknown> {
  const answers: { readonly [Name in keyof WorkerGlobalState['rpc']]?: unknown } = {
    ...Object.fromEntries(NEWS.map((name) => [name, (): void => undefined])),
    onUnhandledError: (error: KeptError) => onUnhandledError(error),
    onTaskArtifactRecord: (_test: string, artifact: unknown) => artifact,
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
  };
  return new Map(Object.entries(answers));
}

/** Vitest's defaults, with its globals, and without its time limits: the probe and the watchdog keep those. */
function configFor({ guard }: TestJob, moduleOf: ModuleFinder): object {
  return {
    root: moduleIdOf(dirname(fileURLToPath(import.meta.url))),
    mode: 'test',
    runner: RUNNER_ID,
    isolate: true,
    globals: guard?.needsGlobals ?? true,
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
    env: {
      MODE: 'test',
      DEV: '1',
      PROD: '',
      VITEST: 'true',
      TEST: 'true',
      NODE_ENV: process.env['NODE_ENV'] ?? 'test',
    },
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
}
