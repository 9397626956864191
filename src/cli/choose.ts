// Which chapter a command is about, and how it is to be begun.
import { InputError } from '../model/input-error.js';
import { challenged, type Chapter } from '../workbook/chapter/chapter.js';
import { challengeOf, type Course, findChapter, openCourse } from '../workbook/chapter/course.js';
import type { Choice } from '../workbook/work/begin.js';
import { lastBegun } from '../workbook/work/work-folder.js';
import { USER_FOLDER } from './npm.js';

export interface ChapterFlags {
  readonly challenge?: boolean;
}

export interface BeginFlags extends ChapterFlags {
  readonly blank?: boolean;
  readonly stubs?: boolean;
}

export function choiceOf({ blank, stubs }: BeginFlags): Choice | undefined {
  return blank ? 'blank' : stubs ? 'stubs' : undefined;
}

export function theCourse(): Course {
  return openCourse(USER_FOLDER);
}

/** The chapter that is named or, if none is, the one that the student last began. */
export function oneChapter(course: Course, typed: string | undefined, flags: ChapterFlags): Chapter {
  const chapter = typed === undefined ? lastBegun(course) : findChapter(course, typed);
  if (!chapter)
    throw new InputError('You have not begun a chapter, and none is named.', 'See where to start: npm start');
  const chosen = flags.challenge ? challengeOf(course, chapter) : chapter;
  if (!chosen) throw new InputError(`${chapter.name} has no challenge.`, 'Leave out --challenge.');
  return chosen;
}

/** The chapter that is named, with its challenge, or else all of them. */
export function someChapters(course: Course, typed: string | undefined, flags: ChapterFlags): readonly Chapter[] {
  if (typed === undefined && !flags.challenge) return course.chapters;
  const chapter = oneChapter(course, typed, flags);
  return course.chapters.filter((each) => each === chapter || challenged(each) === chapter);
}
