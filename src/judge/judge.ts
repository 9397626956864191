// From files to a verdict: gather, judge, and if all is well so far, try the design harder and judge again.
import type { Chapter } from '../course/chapter.js';
import { openCourse } from '../course/course.js';
import { referenceSubmission, type Submission } from '../course/submission.js';
import { hasPassed, type Shortfall } from '../model/stage.js';
import type { Evidence } from './evidence.js';
import { gather, withRunsOfTests } from './gather/gather.js';
import type { Pipeline } from './gather/pipeline.js';
import { gatherTrials } from './gather/trials.js';
import { stagesOf, type Verdict, verdictOf } from './stages/verdict.js';
import { beforeWhatMatters, shortfallsOf, withWhatMatters } from './stages/what-matters.js';

export interface Judgement {
  readonly verdict: Verdict;
  readonly evidence: Evidence;
}

/** @param options `isForMarks` lets no stage pass untried, or a mistake in one stage would earn marks for tokens in another. */
export function judge(
  pipeline: Pipeline,
  submission: Submission,
  { isForMarks = false }: { isForMarks?: boolean } = {},
): Promise<Judgement> {
  return pipeline.cache.get(['judgement', submission, isForMarks], async () => {
    const first = await gather(pipeline, submission);
    const early = stagesOf(first);
    // While a student works, the second round waits until all else passes, so it never delays a failing verdict.
    if (!isForMarks && !early.every(hasPassed))
      return { evidence: first, verdict: verdictOf(first, beforeWhatMatters(early, submission.chapter)) };
    const [evidence, trials] = await Promise.all([withRunsOfTests(pipeline, first), gatherTrials(pipeline, first)]);
    const [stages, shortfalls] = [stagesOf(evidence), shortfallsOf(evidence, trials)];
    const isOwnExcuse = shortfalls.length === 0 || submission.side === 'reference';
    const excused = isOwnExcuse ? shortfalls : await shortfallsOfReference(pipeline, submission.chapter);
    return { evidence, verdict: verdictOf(evidence, withWhatMatters(stages, shortfalls, excused)) };
  });
}

/** They are stored, so that the chapter's answer is run only once. One that is withheld excuses nothing. */
async function shortfallsOfReference(pipeline: Pipeline, chapter: Chapter): Promise<Shortfall[]> {
  if (chapter.withheld) return [];
  const reference = referenceSubmission(openCourse(chapter.folder), chapter);
  const find = async (): Promise<Shortfall[]> => {
    const evidence = await gather(pipeline, reference);
    return shortfallsOf(evidence, await gatherTrials(pipeline, evidence));
  };
  const isStored = (shortfalls: readonly Shortfall[]): boolean => !shortfalls.some((each) => each.isInconclusive);
  return pipeline.cache.get(['shortfalls', reference], find, { isStored });
}
