import { statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { compare } from '../compare/compare.js';
import type { Comparison } from '../model/comparison.js';
import type { Finding } from '../model/finding.js';
import { FACADE } from '../model/facade.js';
import { recordRuns } from '../trace/record-runs.js';
import { diagramFilesAt, diagramsOf, notChecked, readDesign } from './read-design.js';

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
  const [drawn, runs, found] = await Promise.all([
    readDesign(diagramFilesAt(resolve(design))),
    run === undefined ? undefined : recordRuns([resolve(run)], { code: folder, seconds }),
    // The compiler loads last and late, so that the renderer and the run are at work meanwhile.
    import('../code/extract/extract-classes.js').then(({ extractClasses }) => extractClasses(path)),
  ]);
  const facade = join(folder, FACADE);
  const comparison = compare({ design: diagramsOf(drawn), code: found.diagram, runs, strict, facade });
  const problems = found.problems.map((problem): Finding => ({ ...problem, severity: 'warning' }));
  return { ...comparison, findings: [...drawn.findings, ...comparison.findings, ...notChecked(drawn), ...problems] };
}
