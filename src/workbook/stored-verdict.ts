import { type Finding, UNREADABLE } from '../model/finding.js';
import { Pipeline } from '../project/pipeline.js';
import { type Course, scratchOf } from './chapter/course.js';
import type { Verdict } from './check/judge.js';
import type { Submission } from './submission.js';

/** What may come right with no change to the files that were read, as when the machine is less busy. */
const UNSETTLED = [UNREADABLE, 'not-drawn', 'edited-picture', 'does-not-load', 'timed-out', 'out-of-memory', 'exited'];

/** The processes of one verdict: for the student's tests, the chapter's tests and the scenarios. */
export const CHILDREN = ['test', 'guarded test', 'record'] as const;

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
    return (await (await import('./check/judge.js')).judge(pipeline, submission)).verdict;
  };
  const isStored = ({ stages }: Verdict): boolean => areSettled(stages.flatMap(({ findings }) => findings));
  return pipeline.cache.get(['verdict', submission], judgeIt, { isStored, isFresh: options.isFresh });
}
