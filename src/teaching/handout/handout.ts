import { dirname, join, posix, resolve } from 'node:path';
import { unescape } from 'node:querystring';
import { challenged, type Chapter, partOf } from '../../course/chapter.js';
import type { Course } from '../../course/course.js';
import { decode } from '../../files/encoding.js';
import { differingFrom, under } from '../../files/file-sets.js';
import { exists, isInside, portablePath } from '../../files/paths.js';
import { readBytes, readFolder, readText } from '../../files/read.js';
import type { FileSet } from '../../files/write.js';
import { toolFilesFor } from '../init/course-files.js';
import { Answers } from './answers.js';
import { withoutClassNames } from './class-names.js';
import { withoutKeptBack } from './kept-back.js';
import { filesOf, withheldFilesOf } from './withheld-chapter.js';

export interface Handout {
  readonly files: FileSet;
  /** Those that were chosen, and those that build on them. */
  readonly withheld: readonly Chapter[];
  /** Those that start from a working answer to a withheld chapter. */
  readonly leftOut: readonly Chapter[];
  /** The files that still hold the body of a withheld method, as a lecturer's own notes might. */
  readonly leaks: readonly { readonly name: string; readonly subject: string }[];
}

/** What of the manual a handout goes without: the solutions' API pages, and screenshots, which show their code. */
const SHOWS_SOLUTIONS = /^docs\/(api|images)\//;

const FENCED = '^(?<fence>```+)[^\\n]*\\n[^]*?^\\k<fence>$';
const BLOCK = new RegExp(String.raw`(?:^<!-- snippet: (?<path>[^#\n]+?)(?:#\S+)? -->\n+)?${FENCED}`, 'gm');
const LINK = /(?<picture>!?)\[(?<text>[^\]]*)\]\((?<path>[^)#\s]+)[^)]*\)/g;
const INNERMOST_FOLD = /<details[^>]*>(?:(?!<details)[^])*?<\/details>/g;
const NOTICE =
  '> In this course the answers to this chapter are withheld. So is whatever needs them, such as `--reference`.';

export async function handoutOf(course: Course, chosen: readonly Chapter[]): Promise<Handout> {
  // A later chapter's solution holds the earlier one's.
  const isWithheld = (chapter?: Chapter): boolean =>
    !!chapter && (chosen.includes(chapter) || isWithheld(chapter.follows));
  const hidesCode = (chapter?: Chapter): boolean => isWithheld(chapter) && chapter?.rules.code !== 'given';
  const isLeftOut = (chapter?: Chapter): boolean =>
    !!chapter && ((chapter.rules.code === 'starter' && hidesCode(challenged(chapter))) || isLeftOut(chapter.follows));
  const included = course.chapters.filter((each) => !isLeftOut(each));
  const answers = new Answers(included, course.chapters.filter(isWithheld));

  const all = new Map(sharedFilesOf(course));
  for (const chapter of included) {
    const ofChapter = isWithheld(chapter)
      ? withheldPartOf(course, chapter, isWithheld(chapter.follows))
      : wholeOf(course, chapter);
    for (const [name, content] of ofChapter) all.set(name, content);
  }
  const files = new Map([
    ...withoutKeptBack(course, included, all),
    ...included.filter(isWithheld).flatMap((each) => [...withoutClassNames(course, each, all)]),
    ...(await toolFilesFor(course.root)),
  ]);
  for (const [name, content] of files) {
    if (!name.endsWith('.md')) continue;
    const lacks = (path: string): boolean => isLacking(course, files, posix.join(posix.dirname(name), unescape(path)));
    files.set(name, withoutAnswers(textOf(content), answers, lacks));
  }
  const leaks = [...files].flatMap(([name, content]) => {
    const subject = answers.foundIn(textOf(content));
    return subject === undefined ? [] : [{ name, subject }];
  });
  return {
    files,
    withheld: included.filter(isWithheld),
    leftOut: course.chapters.filter(isLeftOut),
    leaks,
  };
}

/** The manual, and whatever lies beside the chapters in `iterations/`. */
function sharedFilesOf({ root }: Course): FileSet {
  const manual = [...under('docs', readFolder(join(root, 'docs')))].filter(([name]) => !SHOWS_SOLUTIONS.test(name));
  const beside = [...readFolder(join(root, 'iterations'))].filter(([name]) => !name.includes('/'));
  return new Map([...manual, ...under('iterations', new Map(beside))]);
}

function wholeOf(course: Course, chapter: Chapter): FileSet {
  return new Map([
    ...under(portablePath(course.root, chapter.folder), filesOf(chapter)),
    ...picturesOf(course, chapter),
  ]);
}

function withheldPartOf(course: Course, chapter: Chapter, isBaseWithheld: boolean): FileSet {
  const lessonFile = partOf(chapter, 'lesson');
  const whole = exists(lessonFile) ? readText(lessonFile) : '';
  const lesson = withNotice(chapter.rules.design === 'given' ? whole : withoutFolds(whole));
  const shown = pathsIn(lesson).map((path) => resolve(dirname(lessonFile), unescape(path)).replace(/\.\w+$/, ''));
  const isHarmless = (name: string): boolean => {
    const [role] = posix.basename(name).split('-');
    if (chapter.rules.design === 'given') return role === 'analysis' || role === 'design';
    return role === 'faulty' || (role === 'analysis' && shown.includes(join(course.root, name).replace(/\.\w+$/, '')));
  };
  return new Map([
    ...under(portablePath(course.root, chapter.folder), withheldFilesOf(chapter, isBaseWithheld)),
    ...[...picturesOf(course, chapter)].filter(([name]) => isHarmless(name)),
    [portablePath(course.root, lessonFile), lesson],
  ]);
}

function picturesOf({ root }: Course, { name }: Chapter): FileSet {
  return under(`diagrams/${name}`, readFolder(join(root, 'diagrams', name)));
}

/** Whether the course has something at this path that the handout lacks or, if it is code, has only a stand-in for. */
function isLacking({ root }: Course, files: FileSet, name: string): boolean {
  const path = join(root, name);
  if (!isInside(root, path) || !exists(path)) return false;
  if (!files.has(name)) return ![...files.keys()].some((each) => isInside(path, join(root, each)));
  return name.endsWith('.ts') && differingFrom(new Map([[name, readBytes(path)]]), files).size > 0;
}

function textOf(content: string | Uint8Array): string {
  return decode(Buffer.from(content)).replaceAll('\r\n', '\n');
}

/**
 * A lesson or a page of the manual, made to say "withheld" wherever it showed an answer.
 * @param isWithheld Whether a path, as the page gives it, leads to something that the handout lacks.
 */
function withoutAnswers(text: string, answers: Answers, isWithheld: (path: string) => boolean): string {
  return text
    .replace(BLOCK, (block, path?: string) =>
      (path !== undefined && isWithheld(path)) || answers.foundIn(block) ? '*(This code is withheld.)*' : block,
    )
    .replace(LINK, (link, picture: string, words: string, path: string) => {
      if (!isWithheld(path)) return link;
      return picture ? '*(This picture is withheld.)*' : `${words} *(withheld)*`;
    });
}

/** A lesson folds its answers away. */
function withoutFolds(text: string): string {
  const unfolded = text.replace(INNERMOST_FOLD, '*(The answer is withheld.)*');
  return unfolded === text ? text : withoutFolds(unfolded);
}

/** Under the lesson's title. */
function withNotice(text: string): string {
  return text.replace(/^(# .*\n)?/, (title) => `${title}\n${NOTICE}\n`);
}

/** The paths that a page shows as pictures or links to. */
function pathsIn(text: string): string[] {
  return [...text.matchAll(LINK)].flatMap(({ groups }) => groups?.['path'] ?? []);
}
