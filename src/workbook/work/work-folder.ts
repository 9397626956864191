import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../model/input-error.js';
import { type Answer, workAnswer } from '../answer.js';
import { type Chapter, STARTS } from '../chapter/chapter.js';
import { type Course, shortName } from '../chapter/course.js';
import { readScratch } from '../scratch.js';

/** The file in which a folder of work says how and when it was begun. Work can be judged without it. */
export const RECORD = '.workbook.json';

const record = z.object({
  format: z.literal(1),
  start: z.enum(STARTS),
  /** Whether it began from the chapter's own files, and not from the student's earlier work. */
  fromReference: z.boolean(),
  begun: z.iso.datetime(),
});

export type WorkRecord = z.infer<typeof record>;

export function workFolderOf(course: Course, chapter: Chapter): string {
  return join(course.root, 'work', chapter.name);
}

export function hasBegun(course: Course, chapter: Chapter): boolean {
  const folder = workFolderOf(course, chapter);
  return existsSync(folder) && readdirSync(folder).length > 0;
}

/** The student's answer to a chapter that they have begun. */
export function workOn(course: Course, chapter: Chapter): Answer {
  if (hasBegun(course, chapter)) return workAnswer(chapter, workFolderOf(course, chapter));
  throw new InputError(`You have not begun ${chapter.name}.`, `Begin it: npm run begin ${shortName(course, chapter)}`);
}

/** A record that is missing or damaged, as by a merge, is as good as none. */
export function recordOf(course: Course, chapter: Chapter): WorkRecord | undefined {
  return record.safeParse(readScratch(join(workFolderOf(course, chapter), RECORD))).data;
}

/** The chapter that the student last began. */
export function lastBegun(course: Course): Chapter | undefined {
  const timeOf = (chapter: Chapter): number => Date.parse(recordOf(course, chapter)?.begun ?? '') || 0;
  return course.chapters
    .filter((chapter) => hasBegun(course, chapter))
    .sort((a, b) => timeOf(a) - timeOf(b))
    .at(-1);
}
