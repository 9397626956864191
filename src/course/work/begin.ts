import { existsSync, mkdirSync, rmdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createFolder, rename } from '../../files/write.js';
import { InputError } from '../../model/input-error.js';
import { baseOf, challenged, type Chapter } from '../chapter.js';
import { type Course, shortName } from '../course.js';
import { type Opening, openingOf, type Origin } from './openings.js';
import { WORK_TSCONFIG } from './tsconfig.js';
import { hasBegun, RECORD, recordOf, wasGivenTests, workFolderOf, workOn, type WorkRecord } from './work-folder.js';

/** A way to begin, in place of the chapter's usual one. */
export type Choice = 'blank' | 'stubs';

/** Makes the student's folder for a chapter, whole or not at all. It never writes over one. */
export function begin(course: Course, chapter: Chapter, choice?: Choice): Opening {
  if (hasBegun(course, chapter)) {
    const name = shortName(course, chapter);
    const fix = `Go on with it: npm run check ${name}\nOr keep a backup and begin again: npm run reset ${name}`;
    throw new InputError('You have begun this chapter already.', fix, { file: workFolderOf(course, chapter) });
  }
  const origin = originOf(chapter, choice);
  return create(course, chapter, origin, openingOf(course, chapter, origin));
}

/** Moves the student's folder to a dated backup, and begins again: as chosen, or else in the same way as before. */
export function reset(course: Course, chapter: Chapter, choice?: Choice): Opening & { readonly backup: string } {
  const { folder } = workOn(course, chapter);
  const origin = (choice ? undefined : recordOf(course, chapter)) ?? originOf(chapter, choice);
  // The new files are worked out first, so that the old work stays where it is if they cannot be had.
  const opening = openingOf(course, chapter, origin);
  const backup = backupFolderFor(course, chapter);
  mkdirSync(dirname(backup), { recursive: true });
  rename(folder, backup);
  return { ...create(course, chapter, origin, opening), backup };
}

function originOf(chapter: Chapter, choice?: Choice): Origin {
  const { start } = chapter;
  if (!baseOf(chapter)) return { start: choice ?? start, fromReference: (choice ?? start) !== 'carry' };
  if (choice !== 'blank') return { start, fromReference: choice === 'stubs' || chapter.rules.code === 'starter' };
  throw new InputError(`${chapter.name} changes a finished program, so it cannot start blank.`, 'Leave out --blank.');
}

function create(course: Course, chapter: Chapter, { start, fromReference }: Origin, opening: Opening): Opening {
  const folder = workFolderOf(course, chapter);
  const base = fromReference ? undefined : baseOf(chapter);
  const hasGivenTests = base && !challenged(base) ? wasGivenTests(base, workFolderOf(course, base)) : undefined;
  const record: WorkRecord = { format: 1, start, fromReference, begun: new Date().toISOString(), hasGivenTests };
  const files = new Map<string, string | Uint8Array>([
    WORK_TSCONFIG,
    ...opening.files,
    [RECORD, `${JSON.stringify(record, undefined, 2)}\n`],
  ]);
  if (existsSync(folder)) rmdirSync(folder); // Only an empty folder can be removed this way.
  createFolder(folder, files);
  return opening;
}

function backupFolderFor(course: Course, chapter: Chapter): string {
  const now = new Date();
  const localTime = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  const wanted = join(
    course.root,
    'work',
    'backups',
    `${chapter.name}-${localTime.slice(0, 19).replace(/[T:]/g, '-')}`,
  );
  let folder = wanted;
  for (let count = 2; existsSync(folder); count++) folder = `${wanted}-${count}`;
  return folder;
}
