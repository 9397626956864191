import { join } from 'node:path';
import type { FileSet } from '../../files/write.js';
import type { Comparison } from '../../model/comparison.js';
import type { Finding } from '../../model/finding.js';
import { PictureNames } from '../../project/picture-names.js';
import type { Answer } from '../answer.js';
import type { Course } from '../chapter/course.js';
import { judgeAndRemember, type Verdict } from '../check/judge.js';
import { type Examination, examine, type Patience, type Reading } from '../examine.js';
import type { Exhibition } from './gallery.js';
import { removeLeftOver, staleFiles, writePictures } from './picture-folder.js';
import { writePages } from './pages-folder.js';
import { classPicture } from './pictures.js';
import { planGallery } from './plan-gallery.js';
import { type RenderOptions, renderPictures } from './render-gallery.js';

/** What drawing an answer came to. */
export interface Drawn {
  readonly pictures: number;
  readonly counts: Comparison['counts'];
  /** What kept a picture from being drawn, or a line from being understood. */
  readonly problems: readonly Finding[];
  /** Where the design and the code part. */
  readonly differences: readonly Finding[];
}

export interface DrawOptions extends RenderOptions, Patience {
  /** Makes an answer's web pages, by their paths within the course's `diagrams/`. */
  readonly pagesOf: (course: Course, exhibition: Exhibition, verdict?: Verdict) => FileSet | Promise<FileSet>;
}

/** An examination and, for a student's work, the verdict that its page shows. */
export interface Studied {
  readonly examination: Examination;
  readonly verdict?: Verdict;
}

export async function study(course: Course, answer: Answer, patience: Patience): Promise<Studied> {
  return answer.side === 'work'
    ? judgeAndRemember(course, answer, patience)
    : { examination: await examine(answer, patience) };
}

/** Writes an answer's pictures and pages. */
export async function publish(
  course: Course,
  { examination, verdict }: Studied,
  options: DrawOptions,
): Promise<{ readonly drawn: Drawn; readonly written: readonly string[] }> {
  const { answer } = examination;
  const { exhibition, files } = await exhibit(examination, options);
  const notes = writePictures(answer, files);
  removeLeftOver(answer.pictures, files);
  const pages = await options.pagesOf(course, exhibition, verdict);
  const written = [...[...files.keys()].map((name) => join(answer.pictures, name)), ...writePages(course, pages)];
  return { drawn: summaryOf(exhibition, notes), written };
}

/** Finds the pictures that `publish` would write or remove, and writes nothing. */
export async function findStale(
  answer: Answer,
  options: RenderOptions & Patience,
): Promise<Drawn & { readonly stale: string[] }> {
  const { exhibition, files } = await exhibit(await examine(answer, options), options);
  return { ...summaryOf(exhibition, []), stale: staleFiles(answer.pictures, files) };
}

/** Writes the one picture that needs no run, for a quick answer to a save. */
export async function publishClassPicture(reading: Reading): Promise<Finding[]> {
  const { files } = await renderPictures([classPicture(reading, new PictureNames())], reading.answer.pictures, {});
  return writePictures(reading.answer, files);
}

async function exhibit(
  examination: Examination,
  options: RenderOptions,
): Promise<{ exhibition: Exhibition; files: FileSet }> {
  const gallery = await planGallery(examination);
  const { svgs, files, findings } = await renderPictures(gallery.pictures, examination.answer.pictures, options);
  return { exhibition: { ...gallery, svgs, findings: [...gallery.findings, ...findings] }, files };
}

function summaryOf(
  { svgs, findings, examination: { comparison, code } }: Exhibition,
  notes: readonly Finding[],
): Drawn {
  const differences = [...code.problems, ...comparison.findings];
  return { pictures: svgs.size, counts: comparison.counts, problems: [...findings, ...notes], differences };
}
