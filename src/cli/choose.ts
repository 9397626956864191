// Which chapter a command is about, and how it is to be begun.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Chapter, demandAnswers, layersOf } from '../course/chapter.js';
import { challengeOf, type Course, findChapter, openCourse } from '../course/course.js';
import type { Choice } from '../course/work/begin.js';
import { lastBegun } from '../course/work/work-folder.js';
import { InputError } from '../model/input-error.js';
import { userFolder } from './npm.js';
import { inputErrorText } from './print/findings.js';
import { harmless, indented, warn } from './print/terminal.js';

export interface ChapterFlags {
  readonly challenge?: boolean;
}

export interface ProjectFlags {
  readonly design?: string;
  readonly code?: string;
  readonly run?: string;
}

/** The folders of a project that is no chapter, if they are named. */
export function projectIn({
  design,
  code,
  run,
}: ProjectFlags): { design: string; code: string; run?: string } | undefined {
  if (design === undefined && code === undefined) return undefined;
  if (design === undefined || code === undefined)
    throw new InputError('--design and --code go together.', 'Give both.');
  const missing = [design, code].find((path) => !existsSync(path));
  if (missing) throw new InputError('There is no such file or folder.', 'Check the spelling.', { file: missing });
  return { design: resolve(design), code: resolve(code), run: run && resolve(run) };
}

export interface BeginFlags extends ChapterFlags {
  readonly blank?: boolean;
  readonly stubs?: boolean;
}

export function choiceOf({ blank, stubs }: BeginFlags): Choice | undefined {
  return blank ? 'blank' : stubs ? 'stubs' : undefined;
}

export function theCourse(): Course {
  return openCourse(userFolder());
}

/** The chapter that is named or, if none is, the one that the student last began. */
export function oneChapter(course: Course, typed: string | undefined, flags: ChapterFlags): Chapter {
  const chapter = typed === undefined ? lastBegun(course) : findChapter(course, typed);
  if (!chapter)
    throw new InputError('You have not begun a chapter, and none is named.', 'See where to start: npm start');
  const chosen = flags.challenge ? challengeOf(course, chapter) : chapter;
  if (!chosen)
    throw (
      course.unfinished.find(({ name }) => name === `${chapter.name}-challenge`)?.error ??
      new InputError(`${chapter.name} has no challenge.`, 'Leave out --challenge.')
    );
  return chosen;
}

/** Every chapter, with a word on each folder that is not yet one. */
export function allChapters({ chapters, unfinished }: Course): readonly Chapter[] {
  if (chapters.length === 0 && unfinished[0]) throw unfinished[0].error;
  for (const { name, error } of unfinished)
    warn(`! ${harmless(name)} is left out, as it is unfinished.`, indented(inputErrorText(error), 2), '');
  return chapters;
}

/** The chapter that is named, with its challenges, or else all of them. */
export function someChapters(course: Course, typed: string | undefined, flags: ChapterFlags): readonly Chapter[] {
  if (typed === undefined && !flags.challenge) return allChapters(course);
  const chapter = oneChapter(course, typed, flags);
  return course.chapters.filter((each) => layersOf(each).includes(chapter));
}

/** The same, for a command that needs the chapters' answers. It passes over those of a handout that have none. */
export function wholeChapters(course: Course, typed: string | undefined, flags: ChapterFlags): readonly Chapter[] {
  const chapters = someChapters(course, typed, flags);
  const whole = chapters.filter(({ withheld }) => !withheld);
  if (whole.length === 0) chapters.forEach(demandAnswers);
  for (const { name, withheld } of chapters)
    if (withheld) warn(`! ${harmless(name)} is left out, as its answer is withheld.`);
  return whole;
}
