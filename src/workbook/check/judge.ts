import { filesUnder } from '../../files/read.js';
import type { Finding } from '../../model/finding.js';
import type { TestResult } from '../../model/test-result.js';
import type { Pipeline } from '../../project/pipeline.js';
import { TEST_FILE } from '../../trace/run-options.js';
import { acceptanceOptionsOf, referenceSubmission, type Submission, runOptionsOf } from '../submission.js';
import { type Chapter, partOf } from '../chapter/chapter.js';
import { openCourse } from '../chapter/course.js';
import { examine } from '../examine.js';
import { behaviourStage } from './behaviour-stage.js';
import { commentsStage } from './comments-stage.js';
import { type TestResults, withCounts } from './counts.js';
import { designStage } from './design-stage.js';
import { interactionsStage } from './interactions-stage.js';
import { nextIn } from './next.js';
import type { Shortfall, Stage } from './stage.js';
import { structureStage } from './structure-stage.js';
import { testsStage } from './tests-stage.js';
import { beforeWhatMatters, shortfallsOf, type Tested, withWhatMatters } from './what-matters.js';

/** How a submission stands, stage by stage. */
export interface Verdict {
  readonly chapter: string;
  readonly passed: boolean;
  /** Whether the design, its classes, their signatures and their doc comments stand, bodies or not. */
  readonly designed: boolean;
  readonly stages: readonly Stage[];
  /** The one thing to see to next. */
  readonly next?: Finding;
  readonly tests: TestResults;
}

export interface Judgement {
  readonly verdict: Verdict;
  readonly examination: Tested;
}

/** @param options `isForMarks` lets no stage pass untried, or a fault in one stage would earn marks for tokens in another. */
export function judge(
  pipeline: Pipeline,
  submission: Submission,
  { isForMarks = false }: { isForMarks?: boolean } = {},
): Promise<Judgement> {
  return pipeline.cache.get(['judgement', submission, isForMarks], () => judgeAfresh(pipeline, submission, isForMarks));
}

async function judgeAfresh(pipeline: Pipeline, submission: Submission, isForMarks: boolean): Promise<Judgement> {
  const examination = await test(pipeline, submission);
  const { own, acceptance } = examination;
  const behaviour = behaviourStage(examination, acceptance);
  const structure = structureStage(examination, behaviour.status === 'passed' ? acceptance : undefined);
  const onPaper = [await designStage(examination), structure, commentsStage(examination)];
  const firstLook = [...onPaper, testsStage(examination, own), behaviour, interactionsStage(examination)];
  const hasPassed = ({ status }: Stage): boolean => status === 'passed';
  // While a student works, faults are planted only once all else passes, so they never delay a failing verdict.
  const stages =
    isForMarks || firstLook.every(hasPassed)
      ? await withWhatMatters(firstLook, examination, () => shortfallsOfReference(pipeline, submission.chapter))
      : firstLook.map((each) => beforeWhatMatters(each, submission.chapter));
  const next = nextIn(submission.chapter, stages);
  const verdict = {
    chapter: submission.chapter.name,
    passed: stages.every(hasPassed),
    designed: onPaper.every(hasPassed),
    stages: stages.map((each) => withCounts(each, examination, { own, acceptance })),
    next,
    tests: { own: own.map(withoutStatements), acceptance: acceptance.map(withoutStatements) },
  };
  return { verdict, examination };
}

/** A verdict is stored and printed, and they would be most of it. */
function withoutStatements(result: TestResult): TestResult {
  return { ...result, statements: undefined };
}

async function test(pipeline: Pipeline, submission: Submission): Promise<Tested> {
  const [own, acceptance, examination] = await Promise.all([
    pipeline.tests(filesUnder(submission.tests, TEST_FILE), runOptionsOf(submission)),
    runAcceptanceTests(pipeline, submission.chapter, submission.code),
    examine(pipeline, submission),
  ]);
  return { ...examination, own, acceptance };
}

/** They are stored, so that the chapter's answer is run only once. One that is withheld excuses nothing. */
async function shortfallsOfReference(pipeline: Pipeline, chapter: Chapter): Promise<Shortfall[]> {
  if (chapter.withheld) return [];
  const reference = referenceSubmission(openCourse(chapter.folder), chapter);
  const find = async (): Promise<Shortfall[]> => shortfallsOf(await test(pipeline, reference));
  return pipeline.cache.get(['shortfalls', reference], find, { isStored: () => true });
}

/** Runs the chapter's own acceptance tests, never a student's copy, on some code. */
export function runAcceptanceTests(pipeline: Pipeline, chapter: Chapter, code: string): Promise<TestResult[]> {
  const options = acceptanceOptionsOf({ chapter, code });
  return pipeline.tests(filesUnder(partOf(chapter, 'acceptanceTests'), TEST_FILE), options);
}
