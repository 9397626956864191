import { type Course, scratchOf } from '../course/course.js';
import type { Submission } from '../course/submission.js';
import { type Finding, INCONCLUSIVE, UNREADABLE } from '../model/finding.js';
import { warmUp } from '../run/host.js';
import { Pipeline } from './gather/pipeline.js';
import type { Verdict } from './stages/verdict.js';

/** What may come right with no change to the files that were read, as when the machine is less busy. */
const UNSETTLED = [
  UNREADABLE,
  INCONCLUSIVE,
  'not-drawn',
  'edited-picture',
  'does-not-load',
  'timed-out',
  'out-of-memory',
  'exited',
];

/** Starts the hosts of one verdict: for the student's tests, the chapter's tests and the scenarios. */
export function warmUpHosts(threads: number): void {
  warmUp(['test', 'test'], threads);
  warmUp(['script'], 2);
}

/** The pipeline for one command in a course. */
export function pipelineFor(course: Course, { timeout }: { readonly timeout?: number }): Pipeline {
  return Pipeline.storingIn(scratchOf(course, 'results'), { seconds: timeout });
}

/** Whether a result with these findings is worth storing for later commands. */
export function areSettled(findings: readonly Finding[]): boolean {
  return findings.every(({ rule }) => !UNSETTLED.includes(rule));
}

export interface VerdictOptions {
  /** Whether to run the code even if an earlier command has judged the very same files. */
  readonly isFresh?: boolean;
  /** Told when there is judging to do, which takes a moment. */
  readonly onJudging?: (submission: Submission) => void;
}

/** The verdict on a submission as it now stands. The stages load only if there is judging to do. */
export function verdictOn(pipeline: Pipeline, submission: Submission, options: VerdictOptions = {}): Promise<Verdict> {
  const judgeIt = async (): Promise<Verdict> => {
    options.onJudging?.(submission);
    return (await (await import('./judge.js')).judge(pipeline, submission)).verdict;
  };
  const isStored = ({ stages }: Verdict): boolean => areSettled(stages.flatMap(({ findings }) => findings));
  return pipeline.cache.get(['verdict', submission], judgeIt, { isStored, isFresh: options.isFresh });
}
