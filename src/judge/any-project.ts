// Comparing, reviewing and critiquing for any TypeScript project, with no chapter.
import { statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { compare } from '../compare/compare.js';
import { classesShownIn } from '../compare/states/subject.js';
import type { Comparison } from '../model/comparison.js';
import type { Critique } from '../model/critique.js';
import { diagramsOf, notChecked } from '../model/design.js';
import { ofKind } from '../model/diagram.js';
import type { Finding } from '../model/finding.js';
import { FACADE } from '../model/names.js';
import { Pipeline } from './gather/pipeline.js';
import { diagramFilesAt } from './gather/read-design.js';
import { strayDiagramsIn } from './gather/stray-diagrams.js';

/** A design and the code to hold it against. */
export interface Project {
  /** A `.puml` file, or a folder of them. */
  readonly design: string;
  /** A TypeScript file, or a folder of them. */
  readonly code: string;
  /** A script that exercises the code. Without one, sequences and states are reported as not checked. */
  readonly run?: string;
  /** Whether what is undrawn or unexercised is an error, and not a warning. */
  readonly strict?: boolean;
  /** The time that each run may take. */
  readonly seconds?: number;
}

/** Reads a design, reads and runs the code, and compares the two. */
export async function compareProject({ design, code, run, strict, seconds }: Project): Promise<Comparison> {
  const path = resolve(code);
  const folder = statSync(path).isDirectory() ? path : dirname(path);
  const pipeline = new Pipeline({ seconds });
  const [drawn, found] = await Promise.all([pipeline.designAt(resolve(design)), pipeline.code(path)]);
  const stateGetters = classesShownIn(ofKind(diagramsOf(drawn), 'state'), found.diagram);
  const runs = run === undefined ? undefined : await pipeline.runs([resolve(run)], { code: folder, stateGetters });
  const facade = join(folder, FACADE);
  const comparison = compare({ design: diagramsOf(drawn), code: found.diagram, runs, strict, facade });
  const problems = found.problems.map((problem): Finding => ({ ...problem, severity: 'warning' }));
  return { ...comparison, findings: [...drawn.findings, ...comparison.findings, ...notChecked(drawn), ...problems] };
}

/** What a review found. */
export interface Review {
  /** How many diagrams were reviewed. */
  readonly diagrams: number;
  readonly findings: readonly Finding[];
}

/** Reviews the notation of diagram files, or folders of them. The files of one folder are read together. */
export async function reviewProject(paths: readonly string[]): Promise<Review> {
  const files = [...new Set(paths.flatMap((path) => diagramFilesAt(resolve(path))))];
  const folders = [...new Set(files.map((file) => dirname(file)))];
  const pipeline = new Pipeline();
  const { review } = await import('../review/review.js');
  const designs = await Promise.all(
    folders.map((folder) => pipeline.design(files.filter((file) => dirname(file) === folder))),
  );
  const read = designs.flatMap((design) => design.files);
  const strays = paths.flatMap((path) => (statSync(path).isDirectory() ? strayDiagramsIn(resolve(path), read) : []));
  return {
    diagrams: designs.flatMap(diagramsOf).length,
    findings: [
      ...designs.flatMap((design) => [...design.findings, ...review(diagramsOf(design)), ...notChecked(design)]),
      ...strays,
    ],
  };
}

/** A tutor's reading of a TypeScript file or folder. It runs none of the code. */
export async function critiqueProject(path: string): Promise<Critique> {
  const { critique } = await import('../critique/critique.js');
  return critique(await new Pipeline().code(path));
}
