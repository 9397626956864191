import type { Course } from '../course/course.js';
import { isGiven, referenceSubmission, runOptionsOf, type Submission } from '../course/submission.js';
import type { ClassDiagram } from '../model/class-diagram.js';
import type { Critique, Measures, Observation } from '../model/critique.js';
import { isNoticed, type TestStrength } from '../model/mutation.js';
import { readCodeIn, runAcceptanceTests } from './gather/gather.js';
import type { Pipeline } from './gather/pipeline.js';
import { tryAgainstChapter } from './gather/trials.js';
import { Matters } from './stages/matters.js';

/** All that a tutor would say of one submission. */
export interface TutorReport extends Critique {
  /** Whether the code passes the chapter's tests. Until it does, no mutation is planted in it. */
  readonly isWorking: boolean;
  /** For a student's work, the measures of the chapter's own solution, unless that is withheld. */
  readonly reference?: Measures;
  /** For a student's work that is working, and has tests that pass. */
  readonly tests?: TestStrength;
}

/**
 * It takes a few seconds, and so is stored. The files that the chapter gave are not the student's to answer for.
 * @param judgesSupplied Whether to try the tests against mutations even when the chapter supplied them all.
 */
export function tutorReportOn(
  pipeline: Pipeline,
  course: Course,
  submission: Submission,
  judgesSupplied: boolean = false,
): Promise<TutorReport> {
  const report = async (): Promise<TutorReport> => {
    const [{ critique }, { idleClass }, { strengthOf }] = await Promise.all([
      import('../critique/critique.js'),
      import('../critique/rules/idle-class.js'),
      import('./test-strength.js'),
    ]);
    const [results, code] = await Promise.all([
      runAcceptanceTests(pipeline, submission.chapter, submission.code),
      readCodeIn(pipeline, submission.code),
    ]);
    const isWorking =
      code.problems.length === 0 && results.length > 0 && results.every(({ status }) => status === 'passed');
    const isWork = submission.side === 'work';
    const [idle, tests, reference] = await Promise.all([
      isWorking ? idleOperationsOf(pipeline, submission, code.diagram) : [],
      isWorking && isWork ? strengthOf(pipeline, submission, judgesSupplied) : undefined,
      referenceCritique(pipeline, course, submission),
    ]);
    return {
      ...theirOwn(critique(code, [idleClass(new Set(idle))]), submission, reference),
      isWorking,
      tests,
    };
  };
  return pipeline.cache.get(['tutor', submission, judgesSupplied], report, { isStored: ({ isWorking }) => isWorking });
}

/** What a tutor can say as soon as the code compiles, with none of it run. Code that was given gets no word. */
export async function tutorReadingOf(
  pipeline: Pipeline,
  course: Course,
  submission: Submission,
): Promise<TutorReport | undefined> {
  if (submission.chapter.rules.code === 'given') return undefined;
  const code = await readCodeIn(pipeline, submission.code);
  if (code.problems.length > 0) return undefined;
  const { critique } = await import('../critique/critique.js');
  const whole = await pipeline.cache.get(['critique', submission.code], async () =>
    critique(await readCodeIn(pipeline, submission.code)),
  );
  return { ...theirOwn(whole, submission, await referenceCritique(pipeline, course, submission)), isWorking: false };
}

/** A student does not answer for the files that they were given, nor for what the chapter's own answer does too. */
function theirOwn(whole: Critique, submission: Submission, reference?: Critique): Omit<TutorReport, 'isWorking'> {
  const isTheCourses = ({ rule, subject, file }: Observation): boolean =>
    isGiven(submission, file) ||
    (reference?.findings.some((each) => each.rule === rule && each.subject === subject) ?? false);
  return { ...whole, findings: whole.findings.filter((each) => !isTheCourses(each)), reference: reference?.measures };
}

/** The operations, outside the files that the chapter gave, that are shown not to matter. */
async function idleOperationsOf(pipeline: Pipeline, submission: Submission, code: ClassDiagram): Promise<string[]> {
  const { operations } = Matters.in(code, await pipeline.mutations(runOptionsOf(submission)));
  const own = operations.filter(({ file, isInner }) => !isInner && !isGiven(submission, file));
  const trials = await tryAgainstChapter(pipeline, submission, own);
  const mayMatter = trials.filter((trial) => isNoticed(trial) || trial.outcome === 'inconclusive');
  return own
    .map(({ subject }) => subject)
    .filter((subject) => !mayMatter.some(({ mutation }) => mutation.subject === subject));
}

/** It is stored, so that a check need not compile the chapter's solution as well as the student's. */
async function referenceCritique(
  pipeline: Pipeline,
  course: Course,
  { chapter, side }: Submission,
): Promise<Critique | undefined> {
  if (chapter.withheld || side !== 'work') return undefined;
  const read = async (): Promise<Critique> =>
    (await import('../critique/critique.js')).critique(
      await readCodeIn(pipeline, referenceSubmission(course, chapter).code),
    );
  return pipeline.cache.get(['reference critique', chapter.folder], read, { isStored: () => true });
}
