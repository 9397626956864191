import { resolve } from 'node:path';
import { isPastLimit, type Run } from '../model/run.js';
import type { TestResult } from '../model/test-result.js';
import { eventsOf, type JournalEvent, type Segment } from './child/events.js';
import type { TestJob } from './child/test-job.js';
import { type Host, withHost } from './host.js';
import { assembleRun } from './record/assemble-run.js';
import { Enums } from './record/enums.js';
import { fileResult, resultsOf } from './record/test-results.js';
import type { RecordOptions, RunLimits, RunOptions } from './run-options.js';
import { Runtime } from './runtime.js';

/** Each test that the clock has to stop costs the whole time limit. After this many, the rest are not run. */
const MOST_STOPPED_BY_CLOCK = 3;

/** Runs test files with Vitest, each in a thread of its own. A test that goes past a limit fails, and the rest go on. */
export function runTests(
  testFiles: readonly string[],
  { seconds, signal, isThorough, onPastLimit, ...options }: RunOptions & RunLimits,
  runtime: Runtime = new Runtime(),
): Promise<TestResult[]> {
  const files = [...new Set(testFiles.map((file) => resolve(file)))];
  return withHost('test', runtime.confinement, async (host) => {
    const { loadTests } = await import('./load/test-modules.js');
    const run = new TestRun(host, { seconds, signal, isThorough });
    const results: TestResult[] = [];
    for (const { file, job, failure } of await loadTests(files, options, runtime)) {
      const found = job
        ? resultsOf(file, await run.journalOf(job), runtime.catalogue)
        : [fileResult(file, { status: 'failed', failure })];
      for (const { name, status, failure: why } of found)
        if (status === 'failed' && why && why.kind !== 'assertion' && isPastLimit(why))
          onPastLimit?.({ ...why, kind: why.kind }, name);
      results.push(...found);
    }
    return results;
  });
}

/** Records what the code does in each test. A long one is recorded only in part. */
export function recordTests(
  files: readonly string[],
  { seconds, signal, isThorough, onPastLimit: _unused, stateGetters = [], ...options }: RecordOptions & RunLimits,
  runtime: Runtime,
): Promise<Run[]> {
  const { catalogue } = runtime;
  return withHost('test', runtime.confinement, async (host) => {
    const { loadTests } = await import('./load/test-modules.js');
    const runs: Run[] = [];
    for (const { file, job } of await loadTests(files, options, runtime)) {
      const segments = job ? await host.run<TestJob>({ ...job, stateGetters }, { seconds, signal, isThorough }) : [];
      const all = segments.flatMap(({ events }) => events);
      const enums = new Enums(catalogue, eventsOf('enum', all));
      for (const { id, name, location } of eventsOf('collected', all)[0]?.tests ?? []) {
        const events = segments.find(({ part }) => part === id)?.events ?? [];
        // Concurrent tests end in each other's segments, and cannot be told apart.
        if (!eventsOf('tested', events).some(({ test, ran }) => test === id && ran)) continue;
        const heading = { name, ...(catalogue.place(location) ?? { file, line: 1 }) };
        runs.push({ ...assembleRun(heading, wholeCallsIn(events), catalogue, enums), isOfTest: true });
      }
    }
    return runs.filter(({ stubs }) => stubs.length === 0);
  });
}

/** A limit stops the code in the middle of an operation, where no claim need hold. So that operation is left out. */
function wholeCallsIn(events: readonly JournalEvent[]): readonly JournalEvent[] {
  const stop = events.findIndex(({ type }) => type === 'failure');
  const last = events.findLastIndex((each, at) => at < stop && each.type === 'call' && each.parent === undefined);
  return stop < 0 ? events : events.slice(0, Math.max(0, last));
}

class TestRun {
  private readonly endlessLoops: number[] = [];
  private stoppedByClock = 0;

  constructor(
    private readonly host: Host,
    private readonly limits: RunLimits,
  ) {}

  /** Where a test ends its thread, another thread takes up the tests that are left. */
  async journalOf(job: TestJob, earlier: readonly Segment[] = []): Promise<readonly Segment[]> {
    const isGivenUp = this.stoppedByClock >= MOST_STOPPED_BY_CLOCK;
    const before = earlier.flatMap(({ events }) => events);
    const done = [
      ...eventsOf('tested', before).map(({ test }) => test),
      ...earlier.flatMap((segment) => (segment.part && isCutShort(segment) ? segment.part : [])),
    ];
    const next: TestJob = { ...job, done: isGivenUp ? 'all' : done, endlessLoops: this.endlessLoops };
    const segments = await this.host.run(next, this.limits);

    for (const { location, isInconclusive } of eventsOf(
      'failure',
      segments.flatMap(({ events }) => events),
    )) {
      if (isInconclusive) this.stoppedByClock++;
      else this.endlessLoops.push(location);
    }
    const last = segments.at(-1);
    const hasMore = last?.part !== undefined && last.events.at(-1)?.type !== 'end' && !done.includes(last.part);
    return hasMore && !isGivenUp ? this.journalOf(job, [...earlier, ...segments]) : [...earlier, ...segments];
  }
}

function isCutShort({ events }: Segment): boolean {
  return events.at(-1)?.type === 'failure';
}
