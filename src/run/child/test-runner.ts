// Vitest's runner, made to write what becomes of each test into the journal.
import { resolve } from 'node:path';
import { type RunnerTask, type RunnerTestFile, type RunnerTestSuite, type TestContext, TestRunner } from 'vitest';
import { LIMITS } from '../../model/limits.js';
import type { LocationId } from '../instrument/catalogue.js';
import type { TestFacts } from './events.js';
import { Recorder } from './recorder.js';
import { StateReaders } from './state-readers.js';
import { StateWatcher } from './state-watcher.js';
import { type KeptError, testFailureOf } from './test-failure.js';
import { fileOfModule, type TestJob } from './test-job.js';
import { journal, probe } from './thread.js';

const definedAt = new WeakMap<RunnerTask, LocationId>();
const assertionsBefore = new WeakMap<RunnerTask, number>();
const statements = new Set<LocationId>();
let running = 0;
let job: Pick<TestJob, 'done' | 'stateGetters'> = {};

export class JournalRunner extends TestRunner {
  /** Vitest makes the runner itself, so it cannot be given the job as it is made. */
  static doing(next: TestJob): typeof JournalRunner {
    job = next;
    return JournalRunner;
  }

  override onCollectStart(file: RunnerTestFile): void {
    super.onCollectStart(file);
    probe.visited = statements;
    probe.begin(fileOf(file));
    startRecording();
  }

  /** Vitest calls this from within `test(…)`, so the probe is on the line that defines the test. */
  override extendTaskContext(testContext: TestContext): TestContext {
    definedAt.set(testContext.task, probe.location);
    return super.extendTaskContext(testContext);
  }

  onCollected(files: readonly RunnerTestFile[]): void {
    for (const file of files) {
      reportErrorOf(file);
      journal.write({ type: 'collected', tests: testsIn(file, [], []) });
    }
  }

  override async onBeforeRunSuite(suite: RunnerTestSuite): Promise<void> {
    if (isDone(suite)) suite.mode = 'skip';
    begin(suite);
    await super.onBeforeRunSuite(suite);
  }

  override async onAfterRunSuite(suite: RunnerTestSuite): Promise<void> {
    if (suite.tasks.length > 0) reportErrorOf(suite);
    await super.onAfterRunSuite(suite);
    if (running === 0) begin(suite.suite ?? suite.file);
  }

  override async onBeforeRunTask(test: RunnerTask): Promise<void> {
    if (isDone(test)) return void (test.mode = 'skip');
    assertionsBefore.set(test, probe.assertions);
    if (test.mode === 'run') running++;
    begin(test);
    await super.onBeforeRunTask(test);
  }

  /** Its hooks must be able to tidy up after a test that went past a limit. */
  onTaskFinished(): void {
    if (probe.isPastLimit) probe.restartLimits();
  }

  override async onAfterRunTask(test: RunnerTask): Promise<void> {
    super.onAfterRunTask(test);
    await probe.recorder?.finish();
    const state = test.result?.state;
    if (state === 'fail') reportErrorOf(test);
    const assertions = probe.assertions - (assertionsBefore.get(test) ?? 0);
    const ran = state === 'pass' || state === 'fail';
    journal.write({ type: 'tested', test: test.id, ran, assertions, statements: [...statements] });
    statements.clear();
    // While concurrent tests are still running, what happens is theirs and not their group's.
    running = Math.max(0, running - 1);
    if (running === 0) begin(test.suite ?? test.file);
  }
}

export function reportError(error: KeptError, task?: string): void {
  journal.write({ type: 'test-failed', failure: testFailureOf(error, probe.origins), task });
}

function reportErrorOf(task: RunnerTask): void {
  const [error] = task.result?.errors ?? [];
  if (error) reportError(error, task.id);
}

function isDone({ id }: RunnerTask): boolean {
  return job.done === 'all' || (job.done?.includes(id) ?? false);
}

function begin(task: RunnerTask): void {
  probe.begin(fileOf(task.file), task.id);
  startRecording();
}

function startRecording(): void {
  if (!job.stateGetters) return;
  const watcher = new StateWatcher(journal, probe, new StateReaders(job.stateGetters));
  probe.recorder = new Recorder(journal, probe, watcher, new Set(), LIMITS.testCalls);
}

function fileOf({ filepath }: RunnerTestFile): string {
  return resolve(fileOfModule(filepath));
}

function testsIn(suite: RunnerTestSuite, outerIds: readonly string[], names: readonly string[]): TestFacts[] {
  const groups = [...outerIds, suite.id];
  return suite.tasks.flatMap((task) =>
    task.type === 'suite'
      ? testsIn(task, groups, [...names, task.name])
      : { id: task.id, groups, name: [...names, task.name].join(' › '), location: definedAt.get(task) ?? 0 },
  );
}
