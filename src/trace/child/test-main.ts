// The child process of runTests: starts Vitest on modules that are instrumented already. test-runner.ts reports.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createVitest } from 'vitest/node';
import type { Imports } from '../load/resolve-plugin.js';
import { Cell } from './cell.js';

export interface TestJob {
  readonly files: readonly string[];
  /** JavaScript and its source map, by the real path of each source file. */
  readonly modules: Readonly<Record<string, { readonly code: string; readonly map: string }>>;
  readonly imports: Imports;
  /** Whether each file needs a worker of its own, because one may mock modules or globals. */
  readonly isolate: boolean;
}

const { cell, job } = Cell.open<TestJob>();
const { folder } = cell.terms;
const runner = fileURLToPath(new URL('test-runner.js', import.meta.url));

/** Vite writes every path with forward slashes. */
const idOf = (path: string): string => (process.platform === 'win32' ? path.replaceAll('\\', '/') : path);
const exactly = (path: string): RegExp =>
  new RegExp(`^${idOf(path).replace(/[^\w/]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`)}$`);
const modules = new Map(Object.entries(job.modules).map(([path, module]) => [idOf(path), module]));
const imports = new Map(
  Object.entries(job.imports).map(([path, targets]) => [idOf(path), new Map(Object.entries(targets))]),
);

const vitest = await createVitest(
  'test',
  {
    config: false,
    root: folder,
    watch: false,
    cache: false,
    reporters: [{}],
    runner,
    pool: 'threads',
    maxWorkers: 1,
    isolate: job.isolate,
    globals: true,
    allowOnly: true,
    // A file with no tests is reported by the parent, in words that name no path.
    passWithNoTests: true,
    update: 'none',
    disableConsoleIntercept: true,
    // The watchdog keeps the time, since it can stop a loop that never yields.
    testTimeout: 0,
    hookTimeout: 0,
    server: { deps: { inline: Object.keys(job.modules).map(exactly), external: [exactly(runner)] } },
  },
  {
    cacheDir: join(folder, 'cache'),
    envDir: false,
    oxc: false,
    css: { postcss: {} },
    server: { ws: false },
    plugins: [
      {
        name: 'workbook',
        enforce: 'pre',
        resolveId(specifier, importer = '') {
          // Vitest finds itself: the tests must use the very copy that runs them.
          const target = /^vitest(\/|$)/.test(specifier) ? undefined : imports.get(importer)?.get(specifier);
          return target && idOf(target);
        },
        load: (id) => modules.get(id),
      },
    ],
  },
);

const project = vitest.getRootProject();
const { unhandledErrors } = await vitest.runTestSpecifications(
  job.files.map((file) => project.createSpecification(idOf(file))),
);
if (cell.vitals.stretch === 0) throw unhandledErrors[0];
cell.finish();
