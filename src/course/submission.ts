import { dirname, join, relative } from 'node:path';
import { digest } from '../files/digest.js';
import { decode } from '../files/encoding.js';
import { under } from '../files/file-sets.js';
import { exists, isInside } from '../files/paths.js';
import { filesUnder, readFolder, readText } from '../files/read.js';
import { type FileSet, writeWhole } from '../files/write.js';
import { InputError } from '../model/input-error.js';
import { FACADE } from '../model/names.js';
import { type RunOptions, TEST_FILE } from '../run/run-options.js';
import { baseOf, challenged, type Chapter, demandAnswers, layersOf, partOf } from './chapter.js';
import { type Course, scratchOf } from './course.js';
import { tsconfigFor } from './work/tsconfig.js';

/** The folders of a design and its code. */
export interface DesignAndCode {
  readonly design: string;
  readonly code: string;
}

/** One submission to a chapter: a student's, or the chapter's own. All that judges or draws a chapter takes one of these. */
export interface Submission extends DesignAndCode {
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
  /** The student's copy of code that was given, if they have edited it. `code` is then the chapter's. */
  readonly editedCopy?: string;
}

/** Where a challenge's work keeps the design and code that it began from. */
export const BEFORE = '.before';

/** The chapter's own submission or, if `source` is its `alternative/` or a folder in that, another answer. */
export function referenceSubmission(course: Course, chapter: Chapter, source: string = chapter.folder): Submission {
  demandAnswers(chapter);
  const layers = foldersOf(chapter, source);
  const folder = layers.length > 1 ? laidOver(course, chapter, layers) : source;
  return {
    ...ownFolders({ folder }),
    chapter,
    side: 'reference',
    folder: chapter.folder,
    tests: partOf({ folder: source }, 'unitTests'),
    scenarios: [partOf(chapter, 'scenarios')],
    pictures: join(course.root, 'diagrams', chapter.name),
    before: beforeReference(course, chapter, source),
  };
}

/** A student's submission, in their own folder or a handed-in copy of it. */
export function workSubmission(chapter: Chapter, folder: string): Submission {
  return {
    ...workFolders(folder),
    chapter,
    side: 'work',
    folder,
    tests: join(folder, 'tests'),
    scenarios: [partOf(chapter, 'scenarios'), ...[join(folder, 'scenarios.ts')].filter((file) => exists(file))],
    pictures: join(folder, 'diagrams'),
    before: beforeWork(chapter, folder),
  };
}

/** Where the code is given and right, the diagrams are held against the chapter's own, whatever became of the copy. */
export function asJudged(submission: Submission): Submission {
  const { chapter, code } = submission;
  if (chapter.rules.code !== 'given') return submission;
  const given = partOf(chapter, 'solution');
  const textsIn = (folder: string): string[] =>
    [...readFolder(folder)].flatMap(([name, bytes]) =>
      name.endsWith('.ts') && !TEST_FILE.test(name) ? decode(bytes).replace(/\s+/g, '') : [],
    );
  const isSame = digest(...textsIn(code)) === digest(...textsIn(given));
  return isSame ? submission : { ...submission, code: given, editedCopy: code };
}

/** The file to edit for one in a submission that was laid together from copies. `source` is as for `referenceSubmission`. */
export function originalOf(file: string, { chapter, code }: Submission, source: string = chapter.folder): string {
  if (!isInside(dirname(code), file)) return file;
  const places = foldersOf(chapter, source).map((layer) => join(layer, relative(dirname(code), file)));
  return places.findLast((each) => exists(each)) ?? file;
}

/** Its tests: in a student's folder, they may lie beside the code or anywhere else, but for the copies in `earlier/`. */
export function testFilesOf({ side, folder, tests }: Submission): string[] {
  if (side === 'reference') return filesUnder(tests, TEST_FILE);
  return filesUnder(folder, TEST_FILE, ['earlier', 'diagrams']);
}

/** Whether a file of code is one that the chapter wrote whole. The facade is not: its body is the student's. */
export function isGiven({ chapter, code }: Submission, file: string): boolean {
  return chapter.given.some((name) => name !== FACADE && join(code, name) === file);
}

/** What makes the chapter's tests, scenarios and program, which import its solution, run this submission's code. */
export function runOptionsOf({
  chapter,
  code,
  editedCopy,
}: Pick<Submission, 'chapter' | 'code' | 'editedCopy'>): RunOptions {
  const from = [...layersOf(chapter).map((layer) => partOf(layer, 'solution')), ...(editedCopy ? [editedCopy] : [])];
  return { code, redirect: { from, to: code }, hasMutations: true };
}

/** The same for the chapter's acceptance tests, which the code may not tamper with. */
export function acceptanceOptionsOf(submission: Pick<Submission, 'chapter' | 'code'>): RunOptions {
  const trusted = layersOf(submission.chapter).map((layer) => partOf(layer, 'acceptanceTests'));
  return { ...runOptionsOf(submission), trusted };
}

/** What a change with no given design began from; otherwise the student's own submission to the chapter before, or else the chapter's. */
function beforeWork(chapter: Chapter, folder: string): DesignAndCode | undefined {
  if (!chapter.follows) return undefined;
  const theirs = baseOf(chapter) ? join(folder, BEFORE) : join(folder, '..', chapter.follows.name);
  if (exists(theirs)) return workFolders(theirs);
  return baseOf(chapter) ? undefined : ownFolders(chapter.follows);
}

function ownFolders(chapter: Pick<Chapter, 'folder'>): DesignAndCode {
  return { design: partOf(chapter, 'design'), code: partOf(chapter, 'solution') };
}

function workFolders(folder: string): DesignAndCode {
  return { design: join(folder, 'design'), code: join(folder, 'code') };
}

function beforeReference(course: Course, chapter: Chapter, source: string): DesignAndCode | undefined {
  if (chapter.rules.code === 'starter')
    return { design: partOf(chapter, 'starterDesign'), code: partOf(chapter, 'starterCode') };
  const { follows } = chapter;
  if (!follows) return undefined;
  const isSecondAnswer = source !== chapter.folder && challenged(chapter);
  const { design, code } = referenceSubmission(course, follows, isSecondAnswer ? secondAnswerTo(follows) : undefined);
  return { design, code };
}

/** The folders that make up an answer, from the bottom up. A second answer builds on the second answers before it. */
function foldersOf(chapter: Chapter, source: string): string[] {
  const layers = layersOf(chapter);
  if (source === chapter.folder) return layers.map(({ folder }) => folder);
  return [...new Set([layers[0].folder, ...layers.slice(0, -1).map(secondAnswerTo), source])];
}

function secondAnswerTo(chapter: Chapter): string {
  const alternative = partOf(chapter, 'alternative');
  return exists(alternative) ? alternative : chapter.folder;
}

/** A later folder holds only the files that differ. This makes the whole, in a folder named by its content. */
function laidOver(course: Course, chapter: Chapter, folders: readonly string[]): string {
  const files = new Map<string, string | Uint8Array>([['tsconfig.json', tsconfigFor(['solution'])]]);
  for (const folder of folders) {
    const { design, code } = ownFolders({ folder });
    for (const name of removedBy(folder, files)) files.delete(name);
    for (const [name, content] of [...under('design', readFolder(design)), ...under('solution', readFolder(code))]) {
      files.set(name, content);
    }
  }
  const whole = scratchOf(course, 'challenges', `${chapter.name}-${digest(...[...files].flat())}`);
  for (const [name, content] of files) writeWhole(join(whole, name), content);
  return whole;
}

/** The files below it that a folder does without. */
function removedBy(folder: string, below: FileSet): string[] {
  const file = partOf({ folder }, 'removed');
  const lines = exists(file) ? readText(file).split('\n') : [];
  const names = lines.map((line) => line.trim().replaceAll('\\', '/'));
  const wrong = names.findIndex((name) => name !== '' && !below.has(name));
  if (wrong < 0) return names;
  const fix = 'Give one path a line, which starts with design/ or solution/.';
  throw new InputError(`There is no ${names[wrong]} to remove.`, fix, { file, line: wrong + 1 });
}
