// Runs in Vitest's worker thread, and writes what becomes of each test into the journal.
import { resolve } from 'node:path';
import { type RunnerTask, type RunnerTestFile, type RunnerTestSuite, type TestContext, TestRunner, vi } from 'vitest';
import type { Spot } from '../instrument/catalogue.js';
import { Cell } from './cell.js';
import type { Failure, TestFacts } from './events.js';
import { discardOutput } from './output.js';
import { Probe } from './probe.js';
import { failureOf } from './test-failure.js';
import { exited, thrown } from './trouble.js';

const cell = Cell.join();
const probe = new Probe(cell);
const definedAt = new WeakMap<RunnerTask, Spot>();
const fail = (failure: Failure): void => cell.journal.write({ type: 'failed', failure });

discardOutput(cell, probe);
process.on('uncaughtException', (error) => fail(thrown(error, probe)));
process.on('unhandledRejection', (error) => fail(thrown(error, probe)));

export default class JournalRunner extends TestRunner {
  override onCollectStart(file: RunnerTestFile): void {
    super.onCollectStart(file);
    // Files share a worker for speed, but not what the code keeps in its modules.
    vi.resetModules();
    process.exit = (code) => {
      fail(exited(code, probe));
      throw new Error('process.exit was called');
    };
    probe.begin(resolve(file.filepath));
  }

  /** Vitest calls this from within `test(…)`, so the probe is on the line that defines the test. */
  override extendTaskContext(context: TestContext): TestContext {
    definedAt.set(context.task, probe.spot);
    return super.extendTaskContext(context);
  }

  override async onBeforeRunSuite(suite: RunnerTestSuite): Promise<void> {
    if (suite === suite.file) {
      reportErrors(suite);
      cell.journal.write({ type: 'collected', tests: testsIn(suite, [], []) });
    }
    begin(suite);
    await super.onBeforeRunSuite(suite);
  }

  override async onAfterRunSuite(suite: RunnerTestSuite): Promise<void> {
    if (suite.tasks.length > 0) reportErrors(suite);
    await super.onAfterRunSuite(suite);
    begin(suite.suite ?? suite.file);
  }

  override async onBeforeRunTask(test: RunnerTask): Promise<void> {
    begin(test);
    await super.onBeforeRunTask(test);
  }

  override onAfterRunTask(test: RunnerTask): void {
    super.onAfterRunTask(test);
    const state = test.result?.state;
    if (state === 'fail') reportErrors(test);
    const { assertions, ranCode } = probe;
    cell.journal.write({ type: 'tested', ran: state === 'pass' || state === 'fail', assertions, ranCode });
    begin(test.suite ?? test.file);
  }
}

function begin(task: RunnerTask): void {
  probe.begin(resolve(task.file.filepath), task.id);
}

function reportErrors({ result }: RunnerTask): void {
  const [error] = result?.errors ?? [];
  if (error) fail(failureOf(error, probe.origins));
}

function testsIn(suite: RunnerTestSuite, outerIds: readonly string[], names: readonly string[]): TestFacts[] {
  const groups = [...outerIds, suite.id];
  return suite.tasks.flatMap((task) =>
    task.type === 'suite'
      ? testsIn(task, groups, [...names, task.name])
      : { id: task.id, groups, name: [...names, task.name].join(' › '), spot: definedAt.get(task) ?? 0 },
  );
}
