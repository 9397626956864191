import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { exists } from '../../files/paths.js';
import { readText } from '../../files/read.js';
import { InputError } from '../../model/input-error.js';
import type { Chapter } from '../chapter.js';
import { type Course, shortName } from '../course.js';
import { STARTS } from '../rules.js';
import { type Submission, workSubmission } from '../submission.js';

/** The file in which a folder of work says how and when it was begun. Work can be judged without it. */
export const RECORD = '.workbook.json';

const record = z.object({
  format: z.literal(1),
  start: z.enum(STARTS),
  /** Whether it began from the chapter's own files, and not from the student's earlier work. */
  fromReference: z.boolean(),
  begun: z.iso.datetime(),
  /** For a change to the student's earlier work: whether that had been given the unit tests of its chapter. */
  hasGivenTests: z.boolean().optional(),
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

/** Whether a folder of work started with unit tests in it. With no record, it is taken to have begun in the usual way. */
export function wasGivenTests(chapter: Chapter, folder: string): boolean {
  const { code } = chapter.rules;
  const known = recordIn(folder);
  if (code === 'starter') return false;
  if (code === 'earlier') return known?.hasGivenTests ?? known?.fromReference ?? false;
  return known ? known.start !== 'blank' : code !== 'own';
}

/** The chapter that the student last began. */
export function lastBegun(course: Course): Chapter | undefined {
  const timeOf = (chapter: Chapter): number => Date.parse(recordOf(course, chapter)?.begun ?? '') || 0;
  return course.chapters
    .filter((chapter) => hasBegun(course, chapter))
    .sort((a, b) => timeOf(a) - timeOf(b))
    .at(-1);
}
