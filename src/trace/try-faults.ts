import { realPath } from '../files/paths.js';
import { filesUnder } from '../files/read.js';
import type { PlantedFault, Trial } from '../model/planted-fault.js';
import { eventsOf } from './child/events.js';
import type { TestJob, TrialPlan } from './child/test-job.js';
import type { RunLimits, RunOptions } from './run-options.js';
import { jobOf, runJob, withTestChild } from './run-tests.js';
import type { Runtime } from './runtime.js';

export interface TrialOptions extends RunOptions, Pick<TrialPlan, 'needsAssertion' | 'only' | 'enoughCatchers'> {
  readonly faults: readonly PlantedFault[];
}

const CODE_FILE = /(?<!\.d)\.[cm]?[jt]sx?$/;

/** The faults that lie behind switches in the code, file by file and line by line. The code must load. */
export async function faultsIn(options: RunOptions, runtime: Runtime): Promise<PlantedFault[]> {
  const { Sources } = await import('./load/sources.js');
  const sources = new Sources([], options, runtime);
  const files = filesUnder(options.code, CODE_FILE).map((file) => sources.instrumented(realPath(file)));
  return (await Promise.all(files)).flatMap(({ faults = [] }) => faults);
}

/**
 * Switches on each fault in turn, and runs the tests that reach it, which must pass without it. With `enoughCatchers`,
 * the faults that it did not come to are left out of the result.
 */
export async function tryFaults(
  testFiles: readonly string[],
  { faults, needsAssertion, only, enoughCatchers, seconds, signal, ...options }: TrialOptions & RunLimits,
  runtime: Runtime,
): Promise<Trial[]> {
  const { loadTests } = await import('./load/test-modules.js');
  const loaded = (await loadTests(testFiles, options, runtime)).flatMap((test) => (test.fault ? [] : test));
  // A file of property tests is slow to load and to run, and most faults are noticed before it is needed.
  const isSlow = ({ modules }: (typeof loaded)[number]): number =>
    Number(modules.some(({ imports }) => 'fast-check' in imports));
  const tests = jobOf(
    'run',
    loaded.toSorted((a, b) => isSlow(a) - isSlow(b)),
    options,
  );

  const trials: Trial[] = [];
  for (let waiting = faults; waiting.length > 0;) {
    const job: TestJob = {
      ...tests,
      trials: {
        // Which test gets the credit for a catch must not depend on an earlier run.
        faults: waiting.map((fault) => ({
          id: fault.id,
          likely: needsAssertion ? undefined : runtime.noticerOf(fault),
        })),
        needsAssertion,
        only,
        enoughCatchers,
        catchers: trials.flatMap(({ outcome, test }) => (outcome === 'caught' && test ? test.id : [])),
      },
    };
    const { segments } = await withTestChild(options, runtime, (child) => runJob(child, job, { seconds, signal }));
    const events = segments.flatMap((segment) => segment.events);
    const tried = eventsOf('tried', events);
    for (const [index, { outcome, test }] of tried.entries())
      trials.push({ fault: waiting[index] as PlantedFault, outcome, test });
    const [fatal, ...rest] = waiting.slice(tried.length);
    if (!fatal || eventsOf('end', events).length > 0) break;
    // No count sees a wait that never ends, or a want of memory. Those end the process, and another takes over.
    const lost = segments.at(-1)?.part ? [fatal] : [fatal, ...rest];
    trials.push(...lost.map((fault): Trial => ({ fault, outcome: 'crashed' })));
    waiting = rest.slice(lost.length - 1);
  }
  for (const trial of trials) if (trial.fault.kind === 'emptied') runtime.remember(trial);
  return trials;
}
