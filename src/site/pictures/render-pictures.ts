import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { FileSet } from '../../files/write.js';
import type { Finding } from '../../model/finding.js';
import { InputError } from '../../model/input-error.js';
import type { DiagramPlan } from './diagram-plan.js';
import { annotatedPumlFileOf, annotatedSvgFileOf, pumlFileOf, svgFileOf } from './picture-files.js';

export interface RenderOptions {
  /** Whether to render a picture even if the one in the folder is up to date. */
  readonly force?: boolean;
  readonly signal?: AbortSignal;
  readonly onRendering?: (done: number, total: number) => void;
}

export interface Rendering {
  readonly svgs: ReadonlyMap<string, string>;
  /** What the pictures' folder should hold. */
  readonly files: FileSet;
  readonly findings: readonly Finding[];
}

/** Renders the pictures that have changed. One that cannot be drawn is a finding, and the others are still drawn. */
export async function renderPictures(
  { pictures, views }: Pick<DiagramPlan, 'pictures' | 'views'>,
  folder: string,
  options: RenderOptions,
): Promise<Rendering> {
  const svgs = new Map<string, string>();
  const files = new Map<string, string>();
  const findings: Finding[] = [];
  for (const [index, { name, source }] of pictures.entries()) {
    options.signal?.throwIfAborted();
    options.onRendering?.(index, pictures.length);
    const file = join(folder, `${name}.svg`);
    files.set(`${name}.puml`, pumlFileOf(source));
    try {
      const svg = await svgFileOf(source, !options.force && existsSync(file) ? readFileSync(file, 'utf8') : '');
      svgs.set(name, svg);
      files.set(`${name}.svg`, svg);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      findings.push(error.toFinding('not-drawn', source.file));
    }
  }
  for (const { name, design, annotated } of views) {
    files.set(`${name}.puml`, annotatedPumlFileOf(design.source, annotated));
    const plain = svgs.get(design.name);
    if (plain === undefined) continue;
    const svg = annotatedSvgFileOf(plain, design.source, annotated);
    svgs.set(name, svg);
    files.set(`${name}.svg`, svg);
  }
  return { svgs, files, findings };
}
