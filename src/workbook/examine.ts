import { join } from 'node:path';
import type { CodeModel } from '../code/extract/extract-classes.js';
import { compare } from '../compare/compare.js';
import { classesShownIn } from '../compare/states/subject.js';
import { asInputError } from '../files/system-error.js';
import type { Comparison } from '../model/comparison.js';
import { type Diagram, ofKind } from '../model/diagram.js';
import { FACADE } from '../model/facade.js';
import { emptyRun, type Run } from '../model/run.js';
import type { Pipeline } from '../project/pipeline.js';
import { type Design, diagramsOf } from '../project/read-design.js';
import { type Submission, runOptionsOf } from './submission.js';

/** What can be told of a submission without running it. */
export interface Reading {
  /** What it was read through, for any more that a stage needs to read or run. */
  readonly pipeline: Pipeline;
  readonly submission: Submission;
  readonly design: Design;
  readonly code: CodeModel;
}

/** A submission read, run and compared. */
export interface Examination extends Reading {
  readonly runs: readonly Run[];
  readonly comparison: Comparison;
}

export async function read(pipeline: Pipeline, submission: Submission): Promise<Reading> {
  const [design, code] = await Promise.all([pipeline.design(submission.design), readCodeIn(pipeline, submission.code)]);
  return { pipeline, submission, design, code };
}

export async function examine(pipeline: Pipeline, submission: Submission): Promise<Examination> {
  const reading = await read(pipeline, submission);
  const runs = await record(reading);
  return { ...reading, runs, comparison: compareWith(reading, diagramsOf(reading.design), runs) };
}

/** A student may leave details undrawn. The chapter's own design, and one that is to be fixed, must be whole. */
export function compareWith(
  { submission, code }: Reading,
  design: readonly Diagram[],
  runs: readonly Run[] = [],
): Comparison {
  const strict = submission.side === 'reference' || submission.chapter.start === 'mend';
  const facade = join(submission.code, FACADE);
  return compare({ design, code: code.diagram, runs, strict, allowsExamples: !strict, facade });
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

/** Scenarios that cannot be understood are one run that failed, so that the rest of the submission is still judged. */
async function record({ pipeline, submission, design, code }: Reading): Promise<Run[]> {
  const shown = classesShownIn(ofKind(diagramsOf(design), 'state'), code.diagram);
  const stateGetters = shown === 'all' ? shown : [...new Set([...submission.chapter.states, ...shown])];
  try {
    return await pipeline.runs(submission.scenarios, { ...runOptionsOf(submission), stateGetters });
  } catch (error) {
    const problem = asInputError(error)?.toFinding('does-not-load', submission.folder);
    if (!problem) throw error;
    const { file, line, message, fix } = problem;
    const fault = { kind: 'does-not-load', message: `${message} ${fix}`, file, line } as const;
    return [emptyRun({ name: 'scenarios', file, line, fault })];
  }
}
