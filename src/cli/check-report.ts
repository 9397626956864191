// What follows the stages of a student's verdict: a way on when stuck, and what a pass has earned.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Answer, referenceAnswer } from '../workbook/answer.js';
import { challenged, partOf } from '../workbook/chapter/chapter.js';
import { type Course, shortName } from '../workbook/chapter/course.js';
import type { Verdict } from '../workbook/check/judge.js';
import { type Cost, costOf } from '../workbook/cost.js';
import { stepsAfter } from '../workbook/progress.js';
import { TO_DO_LIST } from '../workbook/work/to-do-list.js';
import { recordOf } from '../workbook/work/work-folder.js';
import { costText } from './print/cost.js';
import { stepLines } from './print/steps.js';
import { colour, shown } from './print/terminal.js';

export interface Costs {
  readonly yours: Cost;
  readonly reference: Cost;
}

/** For a challenge that has passed, what the change cost the student and what it cost the reference. */
export async function costsOf(course: Course, answer: Answer, { passed }: Verdict): Promise<Costs | undefined> {
  if (!passed || !challenged(answer.chapter)) return undefined;
  const costTo = ({ before, code }: Answer): Promise<Cost> => costOf(before?.code ?? code, code);
  return { yours: await costTo(answer), reference: await costTo(referenceAnswer(course, answer.chapter)) };
}

export async function closingLines(course: Course, answer: Answer, verdict: Verdict): Promise<string[]> {
  const { chapter } = answer;
  const debrief = partOf(chapter, 'debrief');
  const isEarned = verdict.passed || (verdict.designed && !challenged(chapter));
  const offer =
    isEarned && existsSync(debrief) ? [`Weigh your design against others in the debrief: ${shown(debrief)}`] : [];
  const isOwnDesign = challenged(chapter) || chapter.start === 'blank' || recordOf(course, chapter)?.start === 'blank';
  const milestone =
    verdict.designed && isOwnDesign && verdict.stages.every(({ status }) => status !== 'failing')
      ? ['Designed: your classes, signatures and doc comments stand. Tests and bodies come next.']
      : [];
  const list = join(answer.folder, TO_DO_LIST);
  const order =
    !verdict.designed && existsSync(list)
      ? [`The lesson's tasks give a good order for the changes in ${shown(list)}`]
      : [];
  if (!verdict.passed)
    return [...milestone, ...order, ...offer, `Stuck? ${colour.bold(`npm run hint ${shortName(course, chapter)}`)}`];
  const costs = await costsOf(course, answer, verdict);
  return [
    ...(costs ? costText(costs.yours, costs.reference) : []),
    colour.green('Every stage passes.'),
    ...offer,
    '',
    ...stepLines(stepsAfter(course, chapter)),
  ];
}
