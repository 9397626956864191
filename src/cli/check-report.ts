// What follows the stages of a student's verdict: a way on when stuck, and what a pass has earned.
import { join } from 'node:path';
import { baseOf, partOf } from '../course/chapter.js';
import { type Course, shortName } from '../course/course.js';
import { referenceSubmission, type Submission } from '../course/submission.js';
import { expectationIn } from '../course/work/decisions.js';
import { TO_DO_LIST } from '../course/work/to-do-list.js';
import { recordOf } from '../course/work/work-folder.js';
import { exists } from '../files/paths.js';
import { type Cost, costOf } from '../judge/cost.js';
import { readCodeIn } from '../judge/gather/gather.js';
import type { Pipeline } from '../judge/gather/pipeline.js';
import { actionsAfter } from '../judge/progress.js';
import type { Verdict } from '../judge/stages/verdict.js';
import { tutorReportOn } from '../judge/tutor-report.js';
import { keeping } from '../model/forms.js';
import { looseName } from '../model/names.js';
import { actionLines } from './print/actions.js';
import { costText } from './print/cost.js';
import { measuresText, observationsText } from './print/critique.js';
import { clearProgress, colour, shown, showWaiting } from './print/terminal.js';
import { strengthText } from './print/test-strength.js';

const OBSERVATIONS_SHOWN = 3;

export interface Costs {
  readonly yours: Cost;
  readonly reference: Cost;
  /** The classes that the student said that they would edit. */
  readonly expected?: readonly string[];
}

/** For a change with no given design that has passed, what the change cost the student and what it cost the reference. */
export async function costsOf(
  pipeline: Pipeline,
  course: Course,
  submission: Submission,
  { passed }: Verdict,
): Promise<Costs | undefined> {
  if (!passed || !baseOf(submission.chapter) || submission.chapter.withheld) return undefined;
  const costTo = ({ before, code }: Submission): Promise<Cost> => costOf(pipeline, before?.code ?? code, code);
  const { diagram } = await readCodeIn(pipeline, submission.before?.code ?? submission.code);
  const words = expectationIn(submission.folder)
    ?.split(/[^\p{L}\p{N}]+/u)
    .map(looseName);
  const expected =
    words &&
    keeping(diagram)
      .classes.map(({ name }) => name)
      .filter((name) => words.includes(looseName(name)));
  return {
    yours: await costTo(submission),
    reference: await costTo(referenceSubmission(course, submission.chapter)),
    expected,
  };
}

/** They come a few at a time, so that a pass is told before the slower things that follow from it. */
export async function* closingLines(
  pipeline: Pipeline,
  course: Course,
  submission: Submission,
  verdict: Verdict,
): AsyncGenerator<string[]> {
  const { chapter } = submission;
  const debrief = partOf(chapter, 'debrief');
  const isFromBlank = chapter.rules.design === 'own' || recordOf(course, chapter)?.start === 'blank';
  const isEarned = verdict.passed || (verdict.designed && isFromBlank);
  const offer =
    isEarned && !chapter.withheld && exists(debrief)
      ? [`Weigh your design against others in the debrief: ${shown(debrief)}`]
      : [];
  const isOwnDesign = baseOf(chapter) || isFromBlank;
  const milestone =
    verdict.designed && isOwnDesign && verdict.stages.every(({ status }) => status !== 'failing')
      ? ['Designed: your classes, signatures and doc comments stand. Tests and bodies come next.']
      : [];
  const list = join(submission.folder, TO_DO_LIST);
  const order =
    !verdict.designed && exists(list)
      ? [`Next follows the lesson's tasks. All the changes are listed in ${shown(list)}`]
      : [];
  if (!verdict.passed) {
    yield [...milestone, ...order, ...offer, `Stuck? ${colour.bold(`npm run hint ${shortName(course, chapter)}`)}`];
    return;
  }
  yield [colour.green('Every stage passes.'), ''];
  const costs = await costsOf(pipeline, course, submission, verdict);
  if (costs) yield costText(costs.yours, costs.reference, costs.expected);
  if (chapter.rules.code !== 'given') yield await tutorLines(pipeline, course, submission);
  yield [...offer, ...(offer.length > 0 ? [''] : []), ...actionLines(actionsAfter(course, chapter))];
}

/** What a tutor would say of code that passes. */
async function tutorLines(pipeline: Pipeline, course: Course, submission: Submission): Promise<string[]> {
  showWaiting('Planting faults in your code, to see what the tests notice…');
  const { findings, measures, reference, tests } = await tutorReportOn(pipeline, course, submission).finally(
    clearProgress,
  );
  const seeAll = `node workbook critique ${shortName(course, submission.chapter)} --all`;
  return [
    ...(tests
      ? strengthText(tests, seeAll)
      : [colour.dim(`No test is your own yet. For the planted faults that any given tests catch: ${seeAll}`), '']),
    ...measuresText(measures, reference),
    ...observationsText(findings, OBSERVATIONS_SHOWN, seeAll),
  ];
}
