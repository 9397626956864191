import { existsSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { digest } from '../files/digest.js';
import { isInside } from '../files/paths.js';
import { readFolder } from '../files/read.js';
import { writeWhole } from '../files/write.js';
import type { RunOptions } from '../trace/run-options.js';
import { challenged, type Chapter, layersOf, partOf } from './chapter/chapter.js';
import { type Course, scratchOf } from './chapter/course.js';
import { under } from './file-sets.js';
import { tsconfigFor } from './work/tsconfig.js';

/** The folders of a design and its code. */
export interface DesignAndCode {
  readonly design: string;
  readonly code: string;
}

/** One answer to a chapter: a student's, or the chapter's own. All that judges or draws a chapter takes one of these. */
export interface Answer extends DesignAndCode {
  readonly chapter: Chapter;
  readonly side: 'work' | 'reference';
  readonly folder: string;
  /** The folder of the tests that are its author's to write. */
  readonly tests: string;
  /** The scripts to run: the chapter's, and then the author's own. */
  readonly scenarios: readonly string[];
  /** Where its pictures go. */
  readonly pictures: string;
  /** What it grew from, in a chapter that builds on another. */
  readonly before?: DesignAndCode;
}

/** Where a challenge's work keeps the design and code that it began from. */
export const BEFORE = '.before';

/** The chapter's own answer. For a challenge, `source` may name another folder of differing files. */
export function referenceAnswer(course: Course, chapter: Chapter, source: string = chapter.folder): Answer {
  const base = challenged(chapter);
  const folder = base ? laidOver(course, base, source) : source;
  return {
    ...ownFolders({ folder }),
    chapter,
    side: 'reference',
    folder: chapter.folder,
    tests: partOf(chapter, 'unitTests'),
    scenarios: [partOf(chapter, 'scenarios')],
    pictures: join(course.root, 'diagrams', chapter.name),
    before: chapter.follows && ownFolders(chapter.follows),
  };
}

/** A student's answer, in their own folder or a handed-in copy of it. */
export function workAnswer(chapter: Chapter, folder: string): Answer {
  return {
    ...workFolders(folder),
    chapter,
    side: 'work',
    folder,
    tests: join(folder, 'tests'),
    scenarios: [partOf(chapter, 'scenarios'), ...[join(folder, 'scenarios.ts')].filter((file) => existsSync(file))],
    pictures: join(folder, 'diagrams'),
    before: beforeWork(chapter, folder),
  };
}

/** The file to edit for one in a challenge's own answer, which is only a copy. `source` is as for `referenceAnswer`. */
export function originalOf(file: string, { chapter, code }: Answer, source: string = chapter.folder): string {
  const base = challenged(chapter);
  if (!base || !isInside(dirname(code), file)) return file;
  return (
    [source, base.folder].map((layer) => join(layer, relative(dirname(code), file))).find((each) => existsSync(each)) ??
    file
  );
}

/** What makes the chapter's tests, scenarios and program, which import its solution, run this answer's code. */
export function runOptionsOf({ chapter, code }: Pick<Answer, 'chapter' | 'code'>): RunOptions {
  return { code, redirect: { from: layersOf(chapter).map((layer) => partOf(layer, 'solution')), to: code } };
}

/** What a challenge began from; otherwise the student's own answer to the chapter before, or else the chapter's. */
function beforeWork(chapter: Chapter, folder: string): DesignAndCode | undefined {
  if (!chapter.follows) return undefined;
  const theirs = challenged(chapter) ? join(folder, BEFORE) : join(folder, '..', chapter.follows.name);
  if (existsSync(theirs)) return workFolders(theirs);
  return challenged(chapter) ? undefined : ownFolders(chapter.follows);
}

function ownFolders(chapter: Pick<Chapter, 'folder'>): DesignAndCode {
  return { design: partOf(chapter, 'design'), code: partOf(chapter, 'solution') };
}

function workFolders(folder: string): DesignAndCode {
  return { design: join(folder, 'design'), code: join(folder, 'code') };
}

/** A challenge holds only the files that differ. This makes the whole, in a folder named by its content. */
function laidOver(course: Course, base: Chapter, folder: string): string {
  const layers = [ownFolders(base), ownFolders({ folder })];
  const files = new Map([
    ...layers.flatMap(({ design, code }) => [
      ...under('design', readFolder(design)),
      ...under('solution', readFolder(code)),
    ]),
    ['tsconfig.json', tsconfigFor(['solution'])],
  ]);
  const whole = scratchOf(course, 'challenges', `${base.name}-${digest(...[...files].flat())}`);
  for (const [name, content] of files) writeWhole(join(whole, name), content);
  return whole;
}
