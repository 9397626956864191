// Joins the workbook's pictures to the site's pages, for `diagrams` and `watch`.
import type { Pipeline } from '../project/pipeline.js';
import { type Submission, referenceSubmission } from '../workbook/submission.js';
import type { Chapter } from '../workbook/chapter/chapter.js';
import type { Course } from '../workbook/chapter/course.js';
import type { Drawn, DrawOptions } from '../workbook/pictures/draw-submission.js';
import { homePageOf } from '../workbook/pictures/pages-folder.js';
import { progressIn } from '../workbook/progress.js';
import { hasBegun, workOn } from '../workbook/work/work-folder.js';

export type DrawingOptions = Omit<DrawOptions, 'pagesOf'>;

/** Draws a submission, unless nothing has changed since it was last drawn. The heavy parts load only when needed. */
export function drawSubmission(
  pipeline: Pipeline,
  course: Course,
  submission: Submission,
  options: DrawingOptions = {},
): Promise<Drawn> {
  const draw = async (): Promise<Drawn> => {
    const { publish } = await import('../workbook/pictures/draw-submission.js');
    const { submissionPages } = await import('../site/submission-pages.js');
    return publish(pipeline, course, submission, { ...options, pagesOf: submissionPages });
  };
  return pipeline.cache.get(['pictures', submission, course], draw, {
    isStored: ({ isSettled }) => isSettled,
    isFresh: options.force,
  });
}

/** The chapters' own submissions, and then the student's. */
export function submissionsTo(course: Course, chapters: readonly Chapter[]): Submission[] {
  const begun = chapters.filter((chapter) => hasBegun(course, chapter));
  return [
    ...chapters.filter(({ withheld }) => !withheld).map((chapter) => referenceSubmission(course, chapter)),
    ...begun.map((chapter) => workOn(course, chapter)),
  ];
}

/** Writes the home page, and gives its path. */
export async function drawHome(pipeline: Pipeline, course: Course): Promise<string> {
  const { writeHomePages } = await import('../site/home-pages.js');
  await writeHomePages(course, await progressIn(pipeline, course), pipeline.cache);
  return homePageOf(course);
}
