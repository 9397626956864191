import { resolve } from 'node:path';
import { asInputError } from '../files/system-error.js';
import { compareProject, critiqueProject, type Project, type Review, reviewProject } from '../judge/any-project.js';
import { Pipeline } from '../judge/gather/pipeline.js';
import type { ClassDiagram } from '../model/class-diagram.js';
import type { Comparison } from '../model/comparison.js';
import type { Critique } from '../model/critique.js';
import { diagramsOf, notChecked } from '../model/design.js';
import type { Diagram } from '../model/diagram.js';
import type { Finding } from '../model/finding.js';
import { pictureOf } from '../model/forms.js';
import { inputErrorText } from './failure-text.js';

/** What some PlantUML files say. */
export interface DesignReading {
  readonly diagrams: readonly Diagram[];
  /** One for each file, diagram or line that is left out. */
  readonly findings: readonly Finding[];
}

/** What some TypeScript declares. */
export interface CodeReading {
  readonly diagram: ClassDiagram;
  /** The compiler's errors. The diagram holds whatever could be read in spite of them. */
  readonly findings: readonly Finding[];
}

/** Reads the class, sequence, state and object diagrams in a `.puml` file, or in a folder of them. */
export function readDesign(path: string): Promise<DesignReading> {
  return explained(async () => {
    const design = await new Pipeline().designAt(resolve(path));
    return { diagrams: diagramsOf(design), findings: [...design.findings, ...notChecked(design)] };
  });
}

/** Reads a TypeScript file, or a folder of them, as a class diagram. It runs none of the code. */
export function readCode(path: string): Promise<CodeReading> {
  return explained(async () => {
    const { diagram, problems } = await new Pipeline().code(resolve(path));
    return { diagram: pictureOf(diagram), findings: problems };
  });
}

/** Finds where a design and its code agree and where they part, as `workbook compare` does. */
export function compare(project: Project): Promise<Comparison> {
  return explained(() => compareProject(project));
}

/** Finds mistakes of notation in `.puml` files, or folders of them, as `workbook review` does. */
export function review(path: string, ...morePaths: readonly string[]): Promise<Review> {
  return explained(() => reviewProject([path, ...morePaths]));
}

/** Reads a TypeScript file, or a folder of them, as `workbook critique` does. It runs none of the code. */
export function critique(path: string): Promise<Critique> {
  return explained(() => critiqueProject(path));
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
