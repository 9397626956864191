import { resolve } from 'node:path';
import type { TestResult } from '../model/test-result.js';
import type { TestJob } from './child/test-main.js';
import { compileAlone } from './load/compile.js';
import { Program } from './load/program.js';
import { realPath } from './load/resolve-plugin.js';
import { fileResult, resultsOf } from './record/test-results.js';
import type { RunOptions } from './run-options.js';
import { Sandbox } from './sandbox.js';

const CHANGES_ITS_WORKER = /\bvi\s*\.|\bglobalThis\b|\bprototype\b|\bMath\.random\s*=/;

/**
 * Runs test files with Vitest in a child process. After a test that passes a limit, the rest are not run:
 * one endless loop would otherwise cost the whole time limit in each of them.
 */
export async function runTests(testFiles: readonly string[], options: RunOptions): Promise<TestResult[]> {
  const files = [...new Set(testFiles.map((file) => resolve(file)))];
  const program = new Program(files, options);
  // Vitest loads the modules one by one. Bundling is how they are found, redirected and instrumented.
  const { faults } = await program.bundle();
  const loadable = files.filter((file) => !faults.has(file));
  const job = await jobOf(loadable, program);
  const { stretches = [] } =
    loadable.length > 0 ? await Sandbox.use(options, (sandbox) => sandbox.run('test-main.js', job)) : {};

  return files.flatMap((file) => {
    const failure = faults.get(file);
    if (failure) return [fileResult(file, { status: 'failed', failure })];
    const real = realPath(file);
    return resultsOf(
      file,
      stretches.filter((stretch) => stretch.file === real),
      program.catalogue,
    );
  });
}

async function jobOf(files: readonly string[], { sources, imports }: Program): Promise<TestJob> {
  const compiled = [...sources].map(async ([path, source]) => [path, await compileAlone(path, source)] as const);
  return {
    files: files.map(realPath),
    modules: Object.fromEntries(await Promise.all(compiled)),
    imports,
    isolate: [...sources.values()].some(({ contents }) => CHANGES_ITS_WORKER.test(contents)),
  };
}
