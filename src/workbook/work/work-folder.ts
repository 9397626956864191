import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { exists } from '../../files/paths.js';
import { InputError } from '../../model/input-error.js';
import { type Submission, workSubmission } from '../submission.js';
import { type Chapter, STARTS } from '../chapter/chapter.js';
import { type Course, shortName } from '../chapter/course.js';
import { readText } from '../../files/read.js';

/** The file in which a folder of work says how and when it was begun. Work can be judged without it. */
export const RECORD = '.workbook.json';

const record = z.object({
  format: z.literal(1),
  start: z.enum(STARTS),
  /** Whether it began from the chapter's own files, and not from the student's earlier work. */
  fromReference: z.boolean(),
  begun: z.iso.datetime(),
  /** Whether a false guard or multiplicity must be put right. Release 0.1.0 let a fixed diagram leave them all out. */
  keepsClaims: z.boolean().optional(),
});

export type WorkRecord = z.infer<typeof record>;

export function workFolderOf(course: Course, chapter: Chapter): string {
  return join(course.root, 'work', chapter.name);
}

export function hasBegun(course: Course, chapter: Chapter): boolean {
  const folder = workFolderOf(course, chapter);
  return exists(folder) && readdirSync(folder).length > 0;
}

/** The student's submission to a chapter that they have begun. */
export function workOn(course: Course, chapter: Chapter): Submission {
  if (hasBegun(course, chapter)) return workSubmission(chapter, workFolderOf(course, chapter));
  throw new InputError(`You have not begun ${chapter.name}.`, `Begin it: npm run begin ${shortName(course, chapter)}`);
}

export function recordOf(course: Course, chapter: Chapter): WorkRecord | undefined {
  return recordIn(workFolderOf(course, chapter));
}

/** A record that is missing or damaged, as by a merge, is as good as none. */
export function recordIn(folder: string): WorkRecord | undefined {
  const file = join(folder, RECORD);
  try {
    return exists(file) ? record.parse(JSON.parse(readText(file))) : undefined;
  } catch {
    return undefined;
  }
}

/** The chapter that the student last began. */
export function lastBegun(course: Course): Chapter | undefined {
  const timeOf = (chapter: Chapter): number => Date.parse(recordOf(course, chapter)?.begun ?? '') || 0;
  return course.chapters
    .filter((chapter) => hasBegun(course, chapter))
    .sort((a, b) => timeOf(a) - timeOf(b))
    .at(-1);
}
