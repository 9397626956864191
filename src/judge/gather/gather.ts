// Reads and runs all that a verdict needs. Nothing here decides what passes.
import { join } from 'node:path';
import { bulksIn } from '../../code/bulk.js';
import { dispatchIn } from '../../code/dispatch.js';
import type { CodeModel } from '../../code/extract/extract-classes.js';
import { parse } from '../../code/syntax/nodes.js';
import { testOutlineOf } from '../../code/test-titles.js';
import { classesShownIn } from '../../compare/states/subject.js';
import { baseOf, type Chapter, partOf } from '../../course/chapter.js';
import { type Hint, hintsOf } from '../../course/hints.js';
import {
  acceptanceOptionsOf,
  asJudged,
  isGiven,
  runOptionsOf,
  type Submission,
  testFilesOf,
} from '../../course/submission.js';
import { decisionsIn } from '../../course/work/decisions.js';
import { wasGivenTests } from '../../course/work/work-folder.js';
import { isInside } from '../../files/paths.js';
import { filesUnder, readText } from '../../files/read.js';
import { asInputError } from '../../files/system-error.js';
import { diagramsOf } from '../../model/design.js';
import { type Diagram, ofKind } from '../../model/diagram.js';
import type { Finding } from '../../model/finding.js';
import { emptyRun, type Run } from '../../model/run.js';
import { allSteps } from '../../model/sequence-diagram.js';
import { statementsRunBy, type TestResult } from '../../model/test-result.js';
import { TEST_FILE } from '../../run/run-options.js';
import { compareWith, type Evidence, type Examination, type Reading, type SuppliedFile } from '../evidence.js';
import { ownTestsAmong } from '../stages/supplied-tests.js';
import type { Pipeline } from './pipeline.js';

const SOURCE_FILE = /(?<!\.d)\.[cm]?tsx?$/;

/** @param options With `runsNoCode`, there are no runs and no results of tests. */
export async function gather(
  pipeline: Pipeline,
  handedIn: Submission,
  { runsNoCode = false }: { readonly runsNoCode?: boolean } = {},
): Promise<Evidence> {
  const submission = asJudged(handedIn);
  const { chapter, side, before } = submission;
  const [own, acceptance, examination] = await Promise.all([
    runsNoCode ? [] : pipeline.tests(testFilesOf(submission), runOptionsOf(submission)),
    runsNoCode ? [] : runAcceptanceTests(pipeline, chapter, submission.code),
    examine(pipeline, submission, { runsNoCode }),
  ]);
  const drawnIn = async (folder: string): Promise<Diagram[]> => diagramsOf(await pipeline.design(folder));
  const { design } = chapter.rules;
  const ran = statementsRunIn(examination, acceptance);
  const givenTests = await givenTestsOf(pipeline, submission);
  const ranForOwn = design === 'changed' ? statementsRunIn(examination, ownTestsAmong(own, givenTests)) : [];
  return {
    ...examination,
    ownBulks: ranForOwn.flatMap(([file, offsets]) => bulksIn(file, new Set(offsets))),
    decisions: side === 'work' ? decisionsIn(submission.folder) : [],
    own,
    acceptance,
    review: await reviewOf(pipeline, examination),
    bulks: ran.flatMap(([file, offsets]) => bulksIn(file, new Set(offsets))),
    dispatch: ran.flatMap(([file]) => dispatchIn(parse(file, readText(file)))),
    chapterTests: side === 'work' ? await chapterTestsOf(pipeline, submission) : [],
    givenTests,
    hints: readableHintsOf(chapter),
    before:
      design === 'changed' && before
        ? { design: await drawnIn(before.design), code: (await readCodeIn(pipeline, before.code)).diagram }
        : undefined,
    clinic:
      design === 'fixed' && !chapter.withheld
        ? { faulty: await drawnIn(partOf(chapter, 'faulty')), correct: await drawnIn(partOf(chapter, 'design')) }
        : undefined,
  };
}

export async function read(pipeline: Pipeline, submission: Submission): Promise<Reading> {
  const [design, { compiled: _programs, ...code }] = await Promise.all([
    pipeline.design(submission.design),
    readCodeIn(pipeline, submission.code),
  ]);
  return { submission, design, code };
}

export async function examine(
  pipeline: Pipeline,
  submission: Submission,
  { runsNoCode = false }: { readonly runsNoCode?: boolean } = {},
): Promise<Examination> {
  const reading = await read(pipeline, submission);
  const runs = runsNoCode ? [] : await record(pipeline, reading);
  return { ...reading, runs, comparison: compareWith(reading, diagramsOf(reading.design), runs) };
}

/**
 * A bound, a diamond or a guard is about every run, so this holds them against the acceptance tests' runs too. A test
 * that is kept back is left out, since a finding would name it.
 */
export async function withRunsOfTests(pipeline: Pipeline, evidence: Evidence): Promise<Evidence> {
  const { submission, design, runs } = evidence;
  const folder = partOf(submission.chapter, 'acceptanceTests');
  const files = filesUnder(folder, TEST_FILE).filter(
    (file) => !submission.chapter.keptBack.some((name) => isInside(join(folder, name), file)),
  );
  if (files.length === 0) return evidence;
  const options = { ...acceptanceOptionsOf(submission), stateGetters: stateGettersFor(evidence) };
  const more = await pipeline.runsOfTests(files, options);
  return { ...evidence, comparison: compareWith(evidence, diagramsOf(design), runs, more) };
}

function stateGettersFor({ submission, design, code }: Reading): string[] | 'all' {
  const shown = classesShownIn(ofKind(diagramsOf(design), 'state'), code.diagram);
  return shown === 'all' ? shown : [...new Set([...submission.chapter.states, ...shown])];
}

/** Runs the chapter's own acceptance tests, never a student's copy, on some code. */
export function runAcceptanceTests(pipeline: Pipeline, chapter: Chapter, code: string): Promise<TestResult[]> {
  const options = acceptanceOptionsOf({ chapter, code });
  return pipeline.tests(filesUnder(partOf(chapter, 'acceptanceTests'), TEST_FILE), options);
}

/** Code that cannot be read at all, or is not there, is code with no classes and one problem. */
export async function readCodeIn(pipeline: Pipeline, folder: string): Promise<CodeModel> {
  try {
    return await pipeline.code(folder);
  } catch (error) {
    const problem = asInputError(error)?.toFinding('does-not-compile', folder);
    if (!problem) throw error;
    const diagram = { kind: 'class', classes: [], relations: [], file: folder, line: 1 } as const;
    return { diagram, problems: [problem], files: [], stubs: [], compiled: [] };
  }
}

export async function givenTestsOf(pipeline: Pipeline, submission: Submission): Promise<SuppliedFile[]> {
  const { chapter, side, folder } = submission;
  return side === 'work' && wasGivenTests(chapter, folder) ? unitTestsOf(pipeline, baseOf(chapter) ?? chapter) : [];
}

/** A student who was not given the chapter's tests may well think of the same title, so there only a copy is the chapter's. */
async function chapterTestsOf(pipeline: Pipeline, submission: Submission): Promise<SuppliedFile[]> {
  const supplied = await unitTestsOf(pipeline, submission.chapter);
  if (!baseOf(submission.chapter) && wasGivenTests(submission.chapter, submission.folder)) return supplied;
  const written = new Set(testFilesOf(submission).flatMap((file) => bodiesOfTestsIn(file)));
  return supplied.map((each) => ({
    ...each,
    titles: each.titles.filter((_, at) => written.has(each.bodies[at] ?? '')),
  }));
}

function bodiesOfTestsIn(file: string): readonly string[] {
  try {
    return testOutlineOf(file, readText(file)).bodies;
  } catch (error) {
    // The run of that file says why it cannot be read.
    if (asInputError(error)) return [];
    throw error;
  }
}

function unitTestsOf(pipeline: Pipeline, chapter: Chapter): Promise<SuppliedFile[]> {
  const folder = partOf(chapter, 'unitTests');
  return pipeline.cache.get(['outlines', folder], () =>
    filesUnder(folder, TEST_FILE).map((file) => ({ file, ...testOutlineOf(file, readText(file)) })),
  );
}

/** Scenarios that cannot be understood are one run that failed, so that the rest of the submission is still judged. */
async function record(pipeline: Pipeline, reading: Reading): Promise<Run[]> {
  const { submission } = reading;
  const stateGetters = stateGettersFor(reading);
  try {
    return await pipeline.runs(submission.scenarios, { ...runOptionsOf(submission), stateGetters });
  } catch (error) {
    const problem = asInputError(error)?.toFinding('does-not-load', submission.folder);
    if (!problem) throw error;
    const { file, line, message, fix } = problem;
    const failure = { kind: 'does-not-load', message: `${message} ${fix}`, file, line } as const;
    return [emptyRun({ name: 'scenarios', file, line, failure })];
  }
}

/** A review loads a dictionary, so it is stored. Only a design that destroys an object needs the runs as well. */
async function reviewOf(pipeline: Pipeline, { submission, design, runs }: Examination): Promise<Finding[]> {
  const ignoreSwitchOffs = submission.chapter.rules.design === 'fixed';
  const reviewWith = async (known: readonly Run[]): Promise<Finding[]> => {
    const { review } = await import('../../review/review.js');
    return review(diagramsOf(await pipeline.design(submission.design)), { runs: known, ignoreSwitchOffs });
  };
  const steps = ofKind(diagramsOf(design), 'sequence').flatMap((each) => allSteps(each.steps));
  if (steps.some(({ kind }) => kind === 'destroy')) return reviewWith(runs);
  return pipeline.cache.get(['review', submission.design, ignoreSwitchOffs], () => reviewWith([]), {
    isStored: () => true,
  });
}

/** By file of the student's own. */
function statementsRunIn(
  { submission, code }: Reading,
  acceptance: readonly TestResult[],
): [string, Iterable<number>][] {
  return [...statementsRunBy(acceptance)]
    .filter(([file]) => code.files.includes(file) && SOURCE_FILE.test(file))
    .filter(([file]) => isInside(submission.code, file) && !isGiven(submission, file));
}

/** A mistake in the hints is for `hint` and `verify` to report. It must not keep a student from their verdict. */
function readableHintsOf(chapter: Chapter): Hint[] {
  try {
    return hintsOf(chapter);
  } catch (error) {
    if (asInputError(error)) return [];
    throw error;
  }
}
