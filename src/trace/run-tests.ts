import { resolve } from 'node:path';
import { isInside, realPath } from '../files/paths.js';
import { readText } from '../files/read.js';
import { groupsOf } from '../model/group-by.js';
import type { TestResult } from '../model/test-result.js';
import { withChild } from './child-pool.js';
import type { Child, ChildResult, Segment } from './child-process.js';
import type { TestJob, TestModule } from './child/test-job.js';
import { fileResult, resultsOf } from './record/test-results.js';
import type { RunLimits, RunOptions } from './run-options.js';
import { Runtime } from './runtime.js';

/** Vitest gives each file a process. Files share one here, with fresh modules, unless one of them may change it. */
const CHANGES_ITS_PROCESS =
  /\.vi\b|\bvi\s*\.|\bglobal(This)?\b|\bprototype\b|\(Math\s*\)|\bprocess\.(env|chdir|on)|expect\)?\.(extend|add)/;
const ENVIRONMENT = /@(?:vitest|jest)-environment\s+([\w-]+)/;

interface TestFile {
  readonly file: string;
  readonly modules: readonly TestModule[];
}

/**
 * Runs test files with Vitest, in a child process. After a test that goes past a limit, the rest are counted but not run:
 * one endless loop would otherwise cost the whole time limit in each of them.
 */
export function runTests(
  testFiles: readonly string[],
  { seconds, signal, ...options }: RunOptions & RunLimits,
  runtime: Runtime = new Runtime(),
): Promise<TestResult[]> {
  const files = [...new Set(testFiles.map((file) => resolve(file)))];
  return withTestChild(options, runtime, async (child) => {
    const { loadTests } = await import('./load/test-modules.js');
    const loaded = await loadTests(files, options, runtime);
    const loadable = loaded.flatMap((test) => (test.fault ? [] : test));
    const waiting: TestFile[][] = groupsOf(loadable, (test) => needsOwnProcess(test) && test);
    const segments: Segment[] = [];
    let method: TestJob['method'] = 'run';
    for (const group of waiting) {
      const job = jobOf(method, group, options);
      segments.push(...(await runJob(child, job, { seconds, signal })).segments);
      const last = segments.at(-1);
      if (!last?.events.some(({ type }) => type === 'fault')) continue;
      // Code that does not finish loading would stop the counting too.
      if (last.part === undefined) break;
      method = 'collect';
      const rest = group.slice(job.files.indexOf(last.file) + 1);
      if (rest.length > 0) waiting.push(rest);
    }
    return loaded.flatMap(({ file, fault }) => {
      const real = realPath(file);
      if (fault) return [fileResult(file, { status: 'failed', failure: fault })];
      return resultsOf(
        file,
        segments.filter((segment) => segment.file === real),
        runtime.catalogue,
      );
    });
  });
}

function needsOwnProcess({ file, modules }: TestFile): boolean {
  return ENVIRONMENT.test(readText(file)) || modules.some(({ code }) => CHANGES_ITS_PROCESS.test(code));
}

function guardOf(group: readonly TestFile[], trusted: readonly string[]): TestJob['guard'] {
  const folders = trusted.map(realPath);
  const ofTests = group
    .flatMap(({ modules }) => modules)
    .filter(({ file }) => folders.some((folder) => isInside(folder, file)));
  return {
    needsGlobals: !ofTests.some(({ imports }) => 'vitest' in imports),
    changesProcess: ofTests.some(({ code }) => CHANGES_ITS_PROCESS.test(code)),
  };
}

export function withTestChild<Result>(
  { trusted }: RunOptions,
  { confinement }: Runtime,
  work: (child: Child) => Promise<Result>,
): Promise<Result> {
  return withChild(trusted ? 'guarded test' : 'test', confinement, work);
}

export function runJob(child: Child, job: TestJob, limits: RunLimits): Promise<ChildResult> {
  const isSelfContained = job.modules.every((module) => module.isSelfContained);
  return child.run(job, limits, { setUp: [job.environment, job.guard], isSelfContained });
}

export function jobOf(method: TestJob['method'], group: readonly TestFile[], { trusted }: RunOptions): TestJob {
  return {
    method,
    guard: trusted && guardOf(group, trusted),
    files: group.map(({ file }) => realPath(file)),
    modules: [...new Set(group.flatMap(({ modules }) => modules))],
    environment: group.map(({ file }) => ENVIRONMENT.exec(readText(file))?.[1]).find(Boolean) ?? 'node',
  };
}
