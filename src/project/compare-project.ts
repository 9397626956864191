import { statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { compare } from '../compare/compare.js';
import { classesShownIn } from '../compare/states/subject.js';
import type { Comparison } from '../model/comparison.js';
import { ofKind } from '../model/diagram.js';
import type { Finding } from '../model/finding.js';
import { FACADE } from '../model/facade.js';
import { Pipeline } from './pipeline.js';
import { diagramsOf, notChecked } from './read-design.js';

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
