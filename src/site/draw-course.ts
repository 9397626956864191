import type { Chapter } from '../course/chapter.js';
import type { Course } from '../course/course.js';
import { referenceSubmission, type Submission } from '../course/submission.js';
import { hasBegun, workOn } from '../course/work/work-folder.js';
import type { Pipeline } from '../judge/gather/pipeline.js';
import { progressIn } from '../judge/progress.js';
import type { Drawn } from './draw-submission.js';
import { homePageOf } from './pages-folder.js';
import type { RenderOptions } from './pictures/render-pictures.js';

/** Draws a submission, unless nothing has changed since it was last drawn. The heavy parts load only when needed. */
export function drawSubmission(
  pipeline: Pipeline,
  course: Course,
  submission: Submission,
  options: RenderOptions = {},
): Promise<Drawn> {
  const draw = async (): Promise<Drawn> => {
    const { publish } = await import('./draw-submission.js');
    return publish(pipeline, course, submission, options);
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
  const { writeHomePages } = await import('./home-pages.js');
  await writeHomePages(course, await progressIn(pipeline, course), pipeline.cache);
  return homePageOf(course);
}
