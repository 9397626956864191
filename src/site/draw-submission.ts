import type { Course } from '../course/course.js';
import type { Submission } from '../course/submission.js';
import type { FileSet } from '../files/write.js';
import type { Examination, Reading } from '../judge/evidence.js';
import { examine } from '../judge/gather/gather.js';
import type { Pipeline } from '../judge/gather/pipeline.js';
import { judge } from '../judge/judge.js';
import type { Verdict } from '../judge/stages/verdict.js';
import { areSettled } from '../judge/stored-verdict.js';
import { tutorReadingOf, tutorReportOn } from '../judge/tutor-report.js';
import type { Comparison } from '../model/comparison.js';
import { type Finding, isError } from '../model/finding.js';
import { isSamePlace } from '../model/parts.js';
import { NOT_STARTED } from '../model/stage.js';
import { writePages } from './pages-folder.js';
import type { RenderedDiagrams } from './pictures/diagram-plan.js';
import { removeLeftOver, staleFiles, writePictures } from './pictures/picture-folder.js';
import { PictureNames } from './pictures/picture-names.js';
import { classPicture } from './pictures/pictures.js';
import { planDiagrams } from './pictures/plan-diagrams.js';
import { type RenderOptions, renderPictures } from './pictures/render-pictures.js';
import { submissionPages } from './submission-pages.js';

/** What drawing a submission came to. */
export interface Drawn {
  readonly pictures: number;
  readonly counts: Comparison['counts'];
  /** What kept a picture from being drawn, or a line from being understood. */
  readonly problems: readonly Finding[];
  /** Where the design and the code part. Diagrams that are there to be fixed give up one fault at a time. */
  readonly differences: readonly Finding[];
  readonly reachesStubs: boolean;
  /** Whether drawing the same files again would give the same. */
  readonly isSettled: boolean;
}

/** Writes a submission's pictures and pages. The pages of a student's work show its verdict. */
export async function publish(
  pipeline: Pipeline,
  course: Course,
  submission: Submission,
  options: RenderOptions,
): Promise<Drawn> {
  const { evidence, verdict } =
    submission.side === 'work' ? await judge(pipeline, submission) : { evidence: await examine(pipeline, submission) };
  const { rendered, files } = await render(pipeline, evidence, { ...options, signal: pipeline.limits.signal });
  const notes = writePictures(submission, files);
  removeLeftOver(submission.pictures, files);
  const isFinished = verdict?.passed && submission.chapter.rules.code !== 'given';
  const tutor = verdict && (await (isFinished ? tutorReportOn : tutorReadingOf)(pipeline, course, submission));
  writePages(course, await submissionPages(course, rendered, verdict, tutor));
  return summaryOf(rendered, notes, verdict);
}

/** Finds the pictures that `publish` would write or remove, and writes nothing. */
export async function findStale(
  pipeline: Pipeline,
  submission: Submission,
  options: RenderOptions,
): Promise<Drawn & { readonly stale: string[] }> {
  const { rendered, files } = await render(pipeline, await examine(pipeline, submission), options);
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
  pipeline: Pipeline,
  examination: Examination,
  options: RenderOptions,
): Promise<{ rendered: RenderedDiagrams; files: FileSet }> {
  const plan = await planDiagrams(pipeline, examination);
  const { svgs, files, findings } = await renderPictures(plan, examination.submission.pictures, options);
  return { rendered: { ...plan, svgs, findings: [...plan.findings, ...findings] }, files };
}

function summaryOf(
  { svgs, findings, examination: { comparison, code, submission } }: RenderedDiagrams,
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
  const next = submission.chapter.rules.code === 'given' ? verdict?.next : undefined;
  const due: Finding[] = next ? [{ ...next, severity: 'error' }] : differences;
  return {
    pictures: svgs.size,
    counts: comparison.counts,
    problems,
    differences: next && problems.some((problem) => isError(problem) && isSamePlace(problem, next)) ? [] : due,
    reachesStubs: differences.some(({ rule }) => rule === NOT_STARTED),
    isSettled,
  };
}
