import { join } from 'node:path';
import { IS_CHECKOUT, PACKAGE_ROOT } from '../files/package.js';
import { nearestFolderWith } from '../files/paths.js';
import { InputError } from '../model/input-error.js';
import { listed } from '../model/words.js';
import { challenged, type Chapter, layersOf } from './chapter.js';
import { loadChapters, type Unfinished } from './load-chapters.js';

const CHALLENGE_ENDING = /-?(challenge(?:-\d+)?)$/;

/** A folder with chapters in it: the checkout, or one that `init` made. */
export interface Course {
  readonly root: string;
  /** In order, each followed by its challenges. */
  readonly chapters: readonly Chapter[];
  /** The folders that cannot be read as chapters. They keep no other chapter from being used. */
  readonly unfinished: readonly Unfinished[];
}

/** The course that a folder lies in. From outside any, a checkout of the tool stands for its own. */
export function openCourse(folder: string): Course {
  const root = nearestFolderWith(folder, ['iterations']) ?? (IS_CHECKOUT ? PACKAGE_ROOT : undefined);
  if (root === undefined)
    throw new InputError('This is not a course folder.', 'Go to one, or make one: workbook init <dir>', {
      file: folder,
    });
  return { root, ...loadChapters(join(root, 'iterations')) };
}

/** Where a course keeps what can always be made again. Git ignores it. */
export function scratchOf(course: Course, ...path: readonly string[]): string {
  return join(course.root, '.workbook', ...path);
}

/** The chapter that a name, or any clear part of one, stands for. */
export function findChapter(course: Course, typed: string): Chapter {
  const [chapter, ...others] = chaptersCalled(course, typed);
  const name = nameIn(typed);
  const unfinished = course.unfinished.find((each) =>
    chapter ? each.name.toLowerCase() === name : each.name.toLowerCase().includes(name),
  );
  if (unfinished) throw unfinished.error;
  if (chapter && others.length === 0) return chapter;
  const choices = chapter ? [chapter, ...others] : course.chapters.filter((each) => !challenged(each));
  const message = chapter ? `"${typed}" fits more than one chapter.` : `No chapter is called "${typed}".`;
  throw new InputError(
    message,
    `Choose ${listed(
      choices.map(({ name }) => name),
      'or',
    )}.`,
  );
}

export function challengeOf(course: Course, chapter: Chapter): Chapter | undefined {
  return challenged(chapter) ? chapter : course.chapters.find((each) => challenged(each) === chapter);
}

/** The least that names a chapter clearly, for commands that the student is told to type: `1`, `1-challenge`. */
export function shortName(course: Course, chapter: Chapter): string {
  const [root] = layersOf(chapter);
  if (root !== chapter) return shortName(course, root) + endingOf(chapter);
  const number = /\d+/.exec(chapter.name)?.[0];
  const [only, ...others] = number === undefined ? [] : chaptersCalled(course, number);
  return number !== undefined && only === chapter && others.length === 0 ? number : chapter.name;
}

/** A path such as work/<chapter>/ is what the shell's completion gives. */
function nameIn(typed: string): string {
  return typed.toLowerCase().split(/[\\/]/).findLast(Boolean) ?? '';
}

function chaptersCalled(course: Course, typed: string): Chapter[] {
  const name = nameIn(typed);
  const exact = course.chapters.filter((chapter) => chapter.name.toLowerCase() === name);
  if (exact.length > 0) return exact;
  const [ending = '', challenge] = CHALLENGE_ENDING.exec(name) ?? [];
  const part = name.slice(0, name.length - ending.length);
  return course.chapters.filter(
    (chapter) =>
      endingOf(chapter) === (challenge ? `-${challenge}` : '') &&
      layersOf(chapter)[0].name.toLowerCase().includes(part),
  );
}

/** What a challenge's name has after its chapter's. */
function endingOf(chapter: Chapter): string {
  return chapter.name.slice(layersOf(chapter)[0].name.length);
}
