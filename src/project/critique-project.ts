import { critique } from '../critique/critique.js';
import type { Critique } from '../model/critique.js';
import { Pipeline } from './pipeline.js';

/** A tutor's reading of a TypeScript file or folder. It runs none of the code. */
export async function critiqueProject(path: string): Promise<Critique> {
  return critique(await new Pipeline().code(path));
}
