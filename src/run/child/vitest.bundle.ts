// Runs one test file, or tries mutations against it.
import timers from 'node:timers/promises';
import * as vitest from 'vitest';
import { exited, neverSettles } from './failures.js';
import { lockVerdicts } from './test-guard.js';
import { type TestJob, VITEST_ID } from './test-job.js';
import { JournalRunner, reportError } from './test-runner.js';
import { end, journal, probe, theJob } from './thread.js';
import { reportCrash, runAttempt, TrialRunner } from './trial-runner.js';
import { tryMutations } from './trials.js';
import { RUNNER_ID, withVitest } from './vitest-worker.js';

/** The modules that are in this bundle, by the ids that they are imported with. */
export const BUILT_IN: Map<string, object> = new Map([[VITEST_ID, vitest]]);

/** Fake timers would replace it. */
const { setImmediate } = timers;

/** @param afterwards Called when the tests have run to their end. */
export async function runJob(afterwards: () => void): Promise<void> {
  const job = await theJob<TestJob>();
  const { trials } = job;
  probe.begin(job.file);
  probe.endlessLoops = [...(job.endlessLoops ?? [])];
  BUILT_IN.set(RUNNER_ID, { default: trials ? TrialRunner : JournalRunner.doing(job) });
  if (job.guard) lockVerdicts();
  process.on('beforeExit', () => end({ type: 'failure', ...neverSettles(probe) }));
  try {
    await withVitest(job, trials ? reportCrash : reportError, async (runFile) => {
      process.exit = (code) => {
        journal.write({ type: 'test-failed', failure: exited(code, probe) });
        throw new Error('process.exit was called');
      };
      if (!trials) return runFile();
      // A property must try the same values with a mutation as without it, and need not shrink the one that fails.
      const url = job.modules.map(({ imports }) => imports['fast-check']).find(Boolean);
      const fastCheck: typeof import('fast-check') | undefined = url && (await import(url));
      await tryMutations(trials, (attempt) => {
        fastCheck?.configureGlobal({ seed: 1, endOnFailure: true });
        return runAttempt(job.file, attempt, runFile);
      });
    });
  } catch (error) {
    end({ type: 'failure', kind: 'threw', message: `Vitest stopped: ${(error as Error).message}`, location: 0 });
  }
  // Whatever the tests did not wait for runs now, under the limits.
  await setImmediate();
  afterwards();
  end({ type: 'end' });
}
