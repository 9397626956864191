// Joins the workbook's pictures to the site's pages, for `diagrams` and `watch`.
import { type Answer, referenceAnswer } from '../workbook/answer.js';
import type { Chapter } from '../workbook/chapter/chapter.js';
import type { Course } from '../workbook/chapter/course.js';
import type { Patience } from '../workbook/examine.js';
import type { Drawn, DrawOptions, Studied } from '../workbook/gallery/draw-answer.js';
import { homePageOf, writePages } from '../workbook/gallery/pages-folder.js';
import { Memory } from '../workbook/memory.js';
import { progressIn } from '../workbook/progress.js';
import { hasBegun, workOn } from '../workbook/work/work-folder.js';

export type Options = Omit<DrawOptions, 'pagesOf'>;

/**
 * Draws an answer, unless nothing has changed since it was last drawn. The heavy parts load only when needed.
 * @param studyIt A way to examine the answer that reports as it goes. With one, the answer is always drawn.
 */
export async function drawAnswer(
  course: Course,
  answer: Answer,
  options: Options,
  studyIt?: () => Promise<Studied>,
): Promise<Drawn> {
  const memory = new Memory<Drawn>(course, answer, 'drawings');
  const remembered = options.force || studyIt ? undefined : memory.recall();
  if (remembered) return remembered;

  const { publish, study } = await import('../workbook/gallery/draw-answer.js');
  const studied = await (studyIt ? studyIt() : study(course, answer, options));
  const { answerPages } = await import('../site/answer-pages.js');
  const { drawn, written } = await publish(course, studied, { ...options, pagesOf: answerPages });
  const ofVerdict = studied.verdict?.stages.flatMap(({ findings }) => findings) ?? [];
  memory.keep(drawn, {
    read: studied.examination.files,
    written,
    findings: [...drawn.problems, ...drawn.differences, ...ofVerdict],
  });
  return drawn;
}

/** The chapters' own answers, and then the student's. */
export function answersTo(course: Course, chapters: readonly Chapter[]): Answer[] {
  const begun = chapters.filter((chapter) => hasBegun(course, chapter));
  return [
    ...chapters.map((chapter) => referenceAnswer(course, chapter)),
    ...begun.map((chapter) => workOn(course, chapter)),
  ];
}

export function isDrawn(course: Course, answer: Answer): boolean {
  return new Memory<Drawn>(course, answer, 'drawings').recall() !== undefined;
}

/** Writes the home page, and gives its path. */
export async function drawHome(course: Course, patience: Patience = {}): Promise<string> {
  const { homePages } = await import('../site/home-pages.js');
  writePages(course, await homePages(course, await progressIn(course, patience)));
  return homePageOf(course);
}
