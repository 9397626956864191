import { dirname, resolve } from 'node:path';
import type { Finding } from '../model/finding.js';
import { review } from '../review/review.js';
import { diagramFilesAt, diagramsOf, notChecked, readDesign } from './read-design.js';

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
  const designs = await Promise.all(
    folders.map((folder) => readDesign(files.filter((file) => dirname(file) === folder))),
  );
  return {
    diagrams: designs.flatMap(diagramsOf).length,
    findings: designs.flatMap((design) => [...design.findings, ...review(diagramsOf(design)), ...notChecked(design)]),
  };
}
