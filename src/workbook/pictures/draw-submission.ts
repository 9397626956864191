import type { FileSet } from '../../files/write.js';
import type { Comparison } from '../../model/comparison.js';
import type { Finding } from '../../model/finding.js';
import { PictureNames } from '../../project/picture-names.js';
import type { Pipeline } from '../../project/pipeline.js';
import type { Submission } from '../submission.js';
import type { Course } from '../chapter/course.js';
import { judge, type Verdict } from '../check/judge.js';
import { type TutorReport, tutorReportOn } from '../critique-work.js';
import { type Examination, examine, type Reading } from '../examine.js';
import { areSettled } from '../stored-verdict.js';
import type { RenderedDiagrams } from './diagram-plan.js';
import { removeLeftOver, staleFiles, writePictures } from './picture-folder.js';
import { writePages } from './pages-folder.js';
import { classPicture } from './pictures.js';
import { planDiagrams } from './plan-diagrams.js';
import { type RenderOptions, renderPictures } from './render-pictures.js';

/** What drawing a submission came to. */
export interface Drawn {
  readonly pictures: number;
  readonly counts: Comparison['counts'];
  /** What kept a picture from being drawn, or a line from being understood. */
  readonly problems: readonly Finding[];
  /** Where the design and the code part. */
  readonly differences: readonly Finding[];
  /** Whether drawing the same files again would give the same. */
  readonly isSettled: boolean;
}

export interface DrawOptions extends RenderOptions {
  /** Makes a submission's web pages, by their paths within the course's `diagrams/`. */
  readonly pagesOf: (
    course: Course,
    rendered: RenderedDiagrams,
    verdict?: Verdict,
    tutor?: TutorReport,
  ) => FileSet | Promise<FileSet>;
}

/** Writes a submission's pictures and pages. The pages of a student's work show its verdict. */
export async function publish(
  pipeline: Pipeline,
  course: Course,
  submission: Submission,
  options: DrawOptions,
): Promise<Drawn> {
  const { examination, verdict } =
    submission.side === 'work'
      ? await judge(pipeline, submission)
      : { examination: await examine(pipeline, submission) };
  const { rendered, files } = await render(examination, { ...options, signal: pipeline.limits.signal });
  const notes = writePictures(submission, files);
  removeLeftOver(submission.pictures, files);
  const hasTutor = verdict?.passed && submission.chapter.start !== 'mend';
  const tutor = hasTutor ? await tutorReportOn(pipeline, course, submission) : undefined;
  writePages(course, await options.pagesOf(course, rendered, verdict, tutor));
  return summaryOf(rendered, notes, verdict);
}

/** Finds the pictures that `publish` would write or remove, and writes nothing. */
export async function findStale(
  pipeline: Pipeline,
  submission: Submission,
  options: RenderOptions,
): Promise<Drawn & { readonly stale: string[] }> {
  const { rendered, files } = await render(await examine(pipeline, submission), options);
  return { ...summaryOf(rendered, []), stale: staleFiles(submission.pictures, files) };
}

/** Writes the one picture that needs no run, for a quick answer to a save. */
export async function publishClassPicture(reading: Reading): Promise<Finding[]> {
  const { files } = await renderPictures(
    { pictures: [classPicture(reading, new PictureNames())], views: [] },
    reading.submission.pictures,
    {},
  );
  return writePictures(reading.submission, files);
}

async function render(
  examination: Examination,
  options: RenderOptions,
): Promise<{ rendered: RenderedDiagrams; files: FileSet }> {
  const plan = await planDiagrams(examination);
  const { svgs, files, findings } = await renderPictures(plan, examination.submission.pictures, options);
  return { rendered: { ...plan, svgs, findings: [...plan.findings, ...findings] }, files };
}

function summaryOf(
  { svgs, findings, examination: { comparison, code } }: RenderedDiagrams,
  notes: readonly Finding[],
  verdict?: Verdict,
): Drawn {
  const [problems, differences] = [
    [...findings, ...notes],
    [...code.problems, ...comparison.findings],
  ];
  const isSettled = areSettled([
    ...problems,
    ...differences,
    ...(verdict?.stages.flatMap((stage) => stage.findings) ?? []),
  ]);
  return { pictures: svgs.size, counts: comparison.counts, problems, differences, isSettled };
}
