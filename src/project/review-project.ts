import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Finding } from '../model/finding.js';
import { review } from '../review/review.js';
import { Pipeline } from './pipeline.js';
import { diagramFilesAt, diagramsOf, notChecked } from './read-design.js';
import { strayDiagramsIn } from './stray-diagrams.js';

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
