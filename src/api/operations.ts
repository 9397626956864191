import { resolve } from 'node:path';
import { asInputError } from '../files/system-error.js';
import type { Critique } from '../model/critique.js';
import { ofKind } from '../model/diagram.js';
import { compareProject, type Project } from '../project/compare-project.js';
import { Pipeline } from '../project/pipeline.js';
import { diagramsOf, notChecked } from '../project/read-design.js';
import { type Review, reviewProject } from '../project/review-project.js';
import { inputErrorText } from './failure-text.js';
import type { CodeReading, ComparedDiagram, ComparedObjects, Comparison, DesignReading } from './results.js';

/** Reads the class, sequence, state and object diagrams in a `.puml` file, or in a folder of them. */
export function readDesign(path: string): Promise<DesignReading> {
  return explained(async () => {
    const design = await new Pipeline().designAt(resolve(path));
    const objectDiagrams = ofKind(diagramsOf(design), 'object');
    return {
      diagrams: diagramsOf(design).filter((each) => each.kind !== 'object'),
      ...(objectDiagrams.length > 0 && { objectDiagrams }),
      findings: [...design.findings, ...notChecked(design)],
    };
  });
}

/** Reads a TypeScript file, or a folder of them, as a class diagram. It runs none of the code. */
export function readCode(path: string): Promise<CodeReading> {
  return explained(async () => {
    const { diagram, problems } = await new Pipeline().code(resolve(path));
    return { diagram, findings: problems };
  });
}

/** Finds where a design and its code agree and where they part, as `workbook compare` does. */
export function compare(project: Project): Promise<Comparison> {
  return explained(async () => {
    const comparison = await compareProject(project);
    const diagrams = comparison.diagrams.filter((each): each is ComparedDiagram => each.marked.kind !== 'object');
    const objectDiagrams = comparison.diagrams.filter((each): each is ComparedObjects => each.marked.kind === 'object');
    return { ...comparison, diagrams, ...(objectDiagrams.length > 0 && { objectDiagrams }) };
  });
}

/** Finds mistakes of notation in `.puml` files, or folders of them, as `workbook review` does. */
export function review(path: string, ...morePaths: readonly string[]): Promise<Review> {
  return explained(() => reviewProject([path, ...morePaths]));
}

/** Reads a TypeScript file, or a folder of them, as `workbook critique` does. It runs none of the code. */
export function critique(path: string): Promise<Critique> {
  return explained(async () => (await import('../project/critique-project.js')).critiqueProject(path));
}

/** A test runner shows an error's message and little else, so the place and the fix go into it. */
async function explained<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const inputError = asInputError(error);
    throw inputError ? new Error(inputErrorText(inputError)) : error;
  }
}
