// Joins the workbook's pictures to the site's pages, for `diagrams` and `watch`.
import { join } from 'node:path';
import type { Answer } from '../workbook/answer.js';
import type { Course } from '../workbook/chapter/course.js';
import type { Drawn, DrawOptions, Studied } from '../workbook/gallery/draw-answer.js';
import { pagesFolderOf, writePages } from '../workbook/gallery/pages-folder.js';
import { Memory } from '../workbook/memory.js';
import { progressIn } from '../workbook/progress.js';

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
  if (drawn.problems.length === 0) memory.keep(drawn, studied.examination, written);
  return drawn;
}

/** Writes the home page, and gives its path. */
export async function drawHome(course: Course): Promise<string> {
  const { homePages } = await import('../site/home-pages.js');
  writePages(course, await homePages(course, await progressIn(course)));
  return join(pagesFolderOf(course), 'index.html');
}
