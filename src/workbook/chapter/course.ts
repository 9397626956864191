import { join } from 'node:path';
import { IS_CHECKOUT, PACKAGE_ROOT } from '../../files/package.js';
import { nearestFolderWith } from '../../files/paths.js';
import { InputError } from '../../model/input-error.js';
import { listed } from '../../model/words.js';
import { challenged, type Chapter } from './chapter.js';
import { loadChapters } from './load-chapters.js';

/** A folder with chapters in it: the checkout, or one that `init` made. */
export interface Course {
  readonly root: string;
  /** In order, each followed by its challenge. */
  readonly chapters: readonly Chapter[];
}

/** The course that a folder lies in. From outside any, a checkout of the tool stands for its own. */
export function openCourse(folder: string): Course {
  const root = nearestFolderWith(folder, ['iterations']) ?? (IS_CHECKOUT ? PACKAGE_ROOT : undefined);
  if (root !== undefined) return { root, chapters: loadChapters(join(root, 'iterations')) };
  throw new InputError('This is not a course folder.', 'Go to one, or make one: workbook init <dir>', { file: folder });
}

/** Where a course keeps what can always be made again. Git ignores it. */
export function scratchOf(course: Course, ...path: readonly string[]): string {
  return join(course.root, '.workbook', ...path);
}

/** The chapter that a name, or any clear part of one, stands for. */
export function findChapter(course: Course, typed: string): Chapter {
  const [chapter, ...others] = chaptersCalled(course, typed);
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
  const base = challenged(chapter);
  if (base) return `${shortName(course, base)}-challenge`;
  const number = /\d+/.exec(chapter.name)?.[0];
  return number !== undefined && chaptersCalled(course, number).length === 1 ? number : chapter.name;
}

function chaptersCalled(course: Course, typed: string): Chapter[] {
  // A path such as work/<chapter>/ is what the shell's completion gives.
  const name = typed.toLowerCase().split(/[\\/]/).findLast(Boolean) ?? '';
  const exact = course.chapters.filter((chapter) => chapter.name.toLowerCase() === name);
  if (exact.length > 0) return exact;
  const part = name.replace(/-?challenge$/, '');
  return course.chapters.filter((chapter) => {
    const base = challenged(chapter);
    return Boolean(base) === (part !== name) && (base ?? chapter).name.toLowerCase().includes(part);
  });
}
