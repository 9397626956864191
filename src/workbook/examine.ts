import { join } from 'node:path';
import type { CodeModel } from '../code/extract/extract-classes.js';
import { compare } from '../compare/compare.js';
import { filesUnder } from '../files/read.js';
import { asInputError } from '../files/system-error.js';
import type { Comparison } from '../model/comparison.js';
import type { Diagram } from '../model/diagram.js';
import { FACADE } from '../model/facade.js';
import type { Run } from '../model/run.js';
import { type Design, DIAGRAM_FILE, diagramsOf, readDesign } from '../project/read-design.js';
import { recordRuns } from '../trace/record-runs.js';
import type { RunOptions } from '../trace/run-options.js';
import { type Answer, runOptionsOf } from './answer.js';

/** How long each run may take, and when to give up on them all. */
export interface Patience {
  readonly seconds?: number;
  readonly signal?: AbortSignal;
}

/** What can be told of an answer without running it. */
export interface Reading {
  readonly answer: Answer;
  readonly design: Design;
  readonly code: CodeModel;
}

/** An answer read, run and compared. */
export interface Examination extends Reading {
  readonly runs: readonly Run[];
  readonly comparison: Comparison;
  /** Every file that was read or run. */
  readonly files: readonly string[];
}

export async function read(answer: Answer): Promise<Reading> {
  const [design, code] = await Promise.all([readDesignIn(answer.design), readCodeIn(answer.code)]);
  return { answer, design, code };
}

export async function examine(answer: Answer, patience: Patience, done?: Reading): Promise<Examination> {
  const loaded: string[] = [];
  const recording = record(answer, { ...patience, onLoaded: (file) => loaded.push(file) });
  const [runs, reading] = await Promise.all([recording, done ?? read(answer)]);
  const files = [...reading.design.files, ...reading.code.files, ...loaded];
  return { ...reading, runs, files, comparison: compareWith(reading, diagramsOf(reading.design), runs) };
}

/** A student may leave details undrawn. The chapter's own design, and one that is to be mended, must be whole. */
export function compareWith({ answer, code }: Reading, design: readonly Diagram[], runs?: readonly Run[]): Comparison {
  const strict = answer.side === 'reference' || answer.chapter.start === 'mend';
  return compare({ design, code: code.diagram, runs, strict, facade: join(answer.code, FACADE) });
}

export function readDesignIn(folder: string): Promise<Design> {
  return readDesign(filesUnder(folder, DIAGRAM_FILE));
}

/** Code that cannot be read at all, or is not there, is code with no classes and one problem. */
export async function readCodeIn(folder: string): Promise<CodeModel> {
  // The compiler is slow to load. Loading it late lets the renderer and the runs start first.
  const { extractClasses } = await import('../code/extract/extract-classes.js');
  try {
    return extractClasses(folder);
  } catch (error) {
    const problem = asInputError(error)?.toFinding('does-not-compile', folder);
    if (!problem) throw error;
    const diagram = { kind: 'class', classes: [], relations: [], file: folder, line: 1 } as const;
    return { diagram, problems: [problem], files: [], stubs: [] };
  }
}

/** Scenarios that cannot be understood are one run that failed, so that the rest of the answer is still judged. */
async function record(answer: Answer, options: Partial<RunOptions>): Promise<Run[]> {
  try {
    return await recordRuns(answer.scenarios, { ...runOptionsOf(answer), ...options, fields: true });
  } catch (error) {
    const problem = asInputError(error)?.toFinding('does-not-load', answer.folder);
    if (!problem) throw error;
    const { file, line, message, fix } = problem;
    const fault = { kind: 'does-not-load', message: `${message} ${fix}`, file, line } as const;
    return [{ name: 'scenarios', file, line, objects: [], calls: [], states: [], stubs: [], fault }];
  }
}
