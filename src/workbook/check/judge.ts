import { filesUnder } from '../../files/read.js';
import type { Finding } from '../../model/finding.js';
import type { TestResult } from '../../model/test-result.js';
import { type RunOptions, TEST_FILE } from '../../trace/run-options.js';
import { runTests } from '../../trace/run-tests.js';
import { type Answer, runOptionsOf } from '../answer.js';
import { type Chapter, partOf } from '../chapter/chapter.js';
import type { Course } from '../chapter/course.js';
import { type Examination, examine, type Patience, read, type Reading } from '../examine.js';
import { Memory } from '../memory.js';
import { behaviourStage } from './behaviour-stage.js';
import { commentsStage } from './comments-stage.js';
import { designStage } from './design-stage.js';
import { interactionsStage } from './interactions-stage.js';
import type { Stage } from './stage.js';
import { structureStage } from './structure-stage.js';
import { testsStage } from './tests-stage.js';

/** How an answer stands, stage by stage. */
export interface Verdict {
  readonly chapter: string;
  readonly passed: boolean;
  /** Whether the design, its classes, their signatures and their doc comments stand, bodies or not. */
  readonly designed: boolean;
  readonly stages: readonly Stage[];
  /** The one thing to see to next. */
  readonly next?: Finding;
}

export interface Judgement {
  readonly verdict: Verdict;
  readonly examination: Examination;
}

/** @param reading The answer, if it has been read already. */
export async function judge(answer: Answer, patience: Patience, reading?: Reading): Promise<Judgement> {
  const ownFiles = filesUnder(answer.tests, TEST_FILE);
  const loaded: string[] = [];
  const options = { ...patience, onLoaded: (file: string) => loaded.push(file) };
  const [own, acceptance, examination] = await Promise.all([
    run(ownFiles, answer, options),
    runAcceptanceTests(answer.chapter, answer.code, options),
    examine(answer, patience, reading),
  ]);
  const onPaper = [await designStage(examination), structureStage(examination), commentsStage(examination)];
  const stages = [
    ...onPaper,
    testsStage(examination, own),
    behaviourStage(examination, acceptance),
    interactionsStage(examination),
  ];
  const hasPassed = ({ status }: Stage): boolean => status === 'passed';
  const next = stages.find((stage) => !hasPassed(stage))?.findings[0];
  const verdict = {
    chapter: answer.chapter.name,
    passed: stages.every(hasPassed),
    designed: onPaper.every(hasPassed),
    stages,
    next,
  };
  return { verdict, examination: { ...examination, files: [...examination.files, ...loaded] } };
}

/** Judges the student's work afresh, and keeps the verdict for the commands that only report it. */
export async function judgeAndRemember(
  course: Course,
  answer: Answer,
  patience: Patience,
  onRead?: (reading: Reading) => Promise<void>,
): Promise<Judgement> {
  const memory = new Memory<Verdict>(course, answer, 'verdicts');
  const reading = onRead && (await read(answer));
  if (reading) await onRead(reading);
  const judgement = await judge(answer, patience, reading);
  const { verdict, examination } = judgement;
  memory.keep(verdict, { read: examination.files, findings: verdict.stages.flatMap(({ findings }) => findings) });
  return judgement;
}

/** Runs the chapter's own acceptance tests, never a student's copy, on some code. */
export function runAcceptanceTests(chapter: Chapter, code: string, patience: Patience): Promise<TestResult[]> {
  return run(filesUnder(partOf(chapter, 'acceptanceTests'), TEST_FILE), { chapter, code }, patience);
}

async function run(
  files: readonly string[],
  answer: Pick<Answer, 'chapter' | 'code'>,
  options: Partial<RunOptions>,
): Promise<TestResult[]> {
  return files.length === 0 ? [] : runTests(files, { ...runOptionsOf(answer), ...options });
}
