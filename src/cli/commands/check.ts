import { existsSync, realpathSync } from 'node:fs';
import { InputError } from '../../model/input-error.js';
import { type Answer, referenceAnswer, workAnswer } from '../../workbook/answer.js';
import type { Chapter } from '../../workbook/chapter/chapter.js';
import type { Course } from '../../workbook/chapter/course.js';
import { judge, judgeAndRemember } from '../../workbook/check/judge.js';
import { workOn } from '../../workbook/work/work-folder.js';
import { closingLines, costsOf } from '../check-report.js';
import { type ChapterFlags, oneChapter, theCourse } from '../choose.js';
import { EXIT } from '../exit-codes.js';
import { jsonText } from '../print/json.js';
import { clearProgress, colour, harmless, say, shown, showWaiting } from '../print/terminal.js';
import { allFindings, verdictText } from '../print/verdict.js';

interface Flags extends ChapterFlags {
  readonly reference?: boolean;
  readonly work?: string;
  readonly all?: boolean;
  readonly json?: boolean;
  readonly timeout?: number;
}

export async function run(typed: string | undefined, flags: Flags): Promise<number> {
  const course = theCourse();
  const chapter = oneChapter(course, typed, flags);
  const isOwnWork = !flags.reference && flags.work === undefined;
  const answer = answerFor(course, chapter, flags);
  const patience = { seconds: flags.timeout };
  showWaiting(`Checking ${shown(answer.folder)}…`);
  const { verdict } = await (isOwnWork ? judgeAndRemember(course, answer, patience) : judge(answer, patience));
  clearProgress();

  if (flags.json) {
    say(jsonText({ ...verdict, findings: allFindings(verdict), cost: await costsOf(course, answer, verdict) }));
  } else {
    say(
      `${colour.bold(harmless(chapter.title))}  ${colour.dim(shown(answer.folder))}`,
      '',
      ...verdictText(verdict, flags.all ?? false),
    );
    if (isOwnWork) say(...(await closingLines(course, answer, verdict)));
  }
  return verdict.passed ? EXIT.fine : EXIT.failed;
}

function answerFor(course: Course, chapter: Chapter, { reference, work }: Flags): Answer {
  if (reference) return referenceAnswer(course, chapter);
  if (work === undefined) return workOn(course, chapter);
  const answer = workAnswer(chapter, realpathSync(work));
  if (existsSync(answer.code) || existsSync(answer.design)) return answer;
  throw new InputError('This has neither design/ nor code/ in it.', `Name a copy of work/${chapter.name}.`, {
    file: work,
  });
}
