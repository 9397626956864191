// The ways in which a student's folder is first filled.
import { join } from 'node:path';
import { carryForward } from '../../code/carry/carry-forward.js';
import { blankFacade } from '../../code/stubs/blank-facade.js';
import { differingFrom, under } from '../../files/file-sets.js';
import { readFolder } from '../../files/read.js';
import type { FileSet } from '../../files/write.js';
import { InputError } from '../../model/input-error.js';
import { FACADE } from '../../model/names.js';
import { counted, listed } from '../../model/words.js';
import { type Chapter, partOf } from '../chapter.js';
import { type Course, shortName } from '../course.js';
import type { Start } from '../rules.js';
import { BEFORE, referenceSubmission, type Submission } from '../submission.js';
import { accountOf, belongingsIn } from './belongings.js';
import { DECISIONS, decisionsForm } from './decisions.js';
import { carriedTests } from './carried-tests.js';
import { departuresIn } from './departures.js';
import { blankDesign, blankTests, scenariosOf, starterScenarios, stubsOf, unitTestsOf } from './starter-files.js';
import { TO_DO_LIST, toDoList } from './to-do-list.js';
import { hasBegun, workFolderOf, workOn, type WorkRecord } from './work-folder.js';

export type Origin = Pick<WorkRecord, 'start' | 'fromReference'>;

export interface Opening {
  readonly files: FileSet;
  /** What the student has been given, a line for each part of the folder. */
  readonly contents: readonly (readonly [path: string, what: string])[];
}

type Opener = (chapter: Chapter, course: Course, fromReference: boolean) => Opening;

const OPENERS: Readonly<Record<Start, Opener>> = { stubs, blank, mend, carry, extend: change, challenge: change };

export function openingOf(course: Course, chapter: Chapter, { start, fromReference }: Origin): Opening {
  const { files, contents } = OPENERS[start](chapter, course, fromReference);
  if (chapter.questions.length === 0) return { files, contents };
  return {
    files: new Map([...files, [DECISIONS, decisionsForm(chapter)]]),
    contents: [
      ...contents,
      [
        DECISIONS,
        `${counted(chapter.questions.length, 'question')} to answer${chapter.rules.code === 'given' ? '' : ' before you write code'}`,
      ],
    ],
  };
}

function stubs(chapter: Chapter): Opening {
  return {
    files: filesOf(
      readFolder(partOf(chapter, 'design')),
      stubsOf(chapter),
      unitTestsOf(chapter),
      starterScenarios(chapter),
    ),
    contents: [
      ['design/', "the chapter's design"],
      ['code/', 'signatures and doc comments, with bodies to write'],
      ['tests/', 'unit tests, a class at a time'],
    ],
  };
}

function blank(chapter: Chapter): Opening {
  const code = new Map([[FACADE, blankFacade(join(partOf(chapter, 'solution'), FACADE))]]);
  return {
    files: filesOf(blankDesign(chapter), code, blankTests(), starterScenarios(chapter)),
    contents: [
      ['design/', 'empty diagrams, to fill first'],
      ['code/', `the facade, ${FACADE}; all behind it is yours`],
      ['tests/', 'for the tests that you write'],
    ],
  };
}

function mend(chapter: Chapter): Opening {
  const code = readFolder(partOf(chapter, 'solution'));
  return {
    files: filesOf(readFolder(partOf(chapter, 'faulty')), code, unitTestsOf(chapter), starterScenarios(chapter)),
    contents: [
      ['design/', 'faulty diagrams, to fix'],
      ['code/', 'the working program that they should describe'],
      ['tests/', 'its unit tests'],
    ],
  };
}

function carry(chapter: Chapter, course: Course): Opening {
  const { chapter: previous, ...theirs } = earlierWork(course, chapter);
  const folder = workFolderOf(course, chapter);
  const folders = {
    code: theirs.code,
    previous: partOf(previous, 'solution'),
    stubs: partOf(chapter, 'stubs'),
    into: join(folder, 'code'),
  };
  const carried = carryForward({ ...folders, given: chapter.given });
  const work = [...carried.findings, ...departuresIn(folders)];
  const oldTests = unitTestsOf(previous);
  const newTests = unitTestsOf(chapter);
  const theirTests = readFolder(theirs.tests);
  const tests = carriedTests(theirTests, oldTests, newTests);
  const earlier = new Map([
    ...under('earlier/design', differingFrom(readFolder(theirs.design), readFolder(partOf(previous, 'design')))),
    ...under('earlier/tests', differingFrom(differingFrom(theirTests, oldTests), tests)),
  ]);
  const design = readFolder(partOf(chapter, 'design'));
  return {
    files: new Map([
      ...belongingsIn(theirs.folder),
      ...filesOf(design, carried.files, tests, scenariosOf(theirs, previous, chapter)),
      ...earlier,
      [TO_DO_LIST, toDoList(work, folder)],
    ]),
    contents: [
      ['design/', 'the new design: where it differs from your code is your to-do list'],
      ['code/', `your own code, with ${carried.added.length} new classes and members as stubs`],
      ['tests/', 'the new unit tests, and any test files of your own'],
      ...(earlier.size > 0
        ? [['earlier/', 'the diagrams and tests that you changed; they are not checked'] as const]
        : []),
      [TO_DO_LIST, `design work to do: ${counted(work.length, 'change')} that no stub can make for you`],
      ...accountOf(theirs.folder),
    ],
  };
}

/** A finished program, to be changed with no design given. */
function change(chapter: Chapter, course: Course, fromReference: boolean): Opening {
  if (chapter.rules.code === 'starter') return refactoring(chapter);
  const base = chapter.follows ?? chapter;
  const from = fromReference ? referenceSubmission(course, base) : earlierWork(course, chapter);
  const [design, code] = [readFolder(from.design), readFolder(from.code)];
  const tests = fromReference ? unitTestsOf(base) : readFolder(from.tests);
  const belongings = fromReference ? [] : belongingsIn(from.folder);
  const before = under(BEFORE, new Map([...belongings, ...under('design', design), ...under('code', code)]));
  const supplied = newlyGiven(chapter, code);
  const whose = fromReference ? "the chapter's" : 'your';
  return {
    files: new Map([
      ...belongings,
      ...filesOf(design, new Map([...code, ...supplied]), tests, scenariosOf(from, base, chapter)),
      ...before,
    ]),
    contents: [
      ['design/', `a copy of ${whose} design, to change first`],
      ['code/', `a copy of ${whose} code${supplied.size > 0 ? `, and ${listed([...supplied.keys()])}` : ''}`],
      ['tests/', `a copy of ${whose} tests`],
      ...(fromReference ? [] : accountOf(from.folder)),
    ],
  };
}

/** The files that a chapter gives, which neither the chapter before it nor this code has. */
function newlyGiven(chapter: Chapter, code: FileSet): FileSet {
  const isNew = (name: string): boolean =>
    chapter.given.includes(name) && !chapter.follows?.given.includes(name) && !code.has(name);
  return new Map([...readFolder(partOf(chapter, 'solution'))].filter(([name]) => isNew(name)));
}

function refactoring(chapter: Chapter): Opening {
  const [design, code] = [readFolder(partOf(chapter, 'starterDesign')), readFolder(partOf(chapter, 'starterCode'))];
  const before = under(BEFORE, new Map([...under('design', design), ...under('code', code)]));
  return {
    files: new Map([
      ...filesOf(design, code, readFolder(partOf(chapter, 'starterTests')), starterScenarios(chapter)),
      ...before,
    ]),
    contents: [
      ['design/', 'the design as it is now, to replace with a better one'],
      ['code/', 'a program that works, and is hard to change'],
      ['tests/', 'tests that pass, and must pass after each step'],
    ],
  };
}

function earlierWork(course: Course, chapter: Chapter): Submission {
  const previous = chapter.follows ?? chapter;
  if (hasBegun(course, previous)) return workOn(course, previous);
  const shortCut = `\nOr start from the chapter's own code: node workbook begin ${shortName(course, chapter)} --stubs`;
  throw new InputError(
    `This builds on your work in ${previous.name}, which you have not begun.`,
    `Do that first: npm run begin ${shortName(course, previous)}${previous.withheld ? '' : shortCut}`,
  );
}

function filesOf(design: FileSet, code: FileSet, tests: FileSet, scenarios: string): FileSet {
  return new Map([
    ...under('design', design),
    ...under('code', code),
    ...under('tests', tests),
    ['scenarios.ts', scenarios],
  ]);
}
