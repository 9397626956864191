import { extname } from 'node:path';
import { exists } from '../files/paths.js';
import { readText } from '../files/read.js';
import { writeWhole } from '../files/write.js';
import type { Diagram, DiagramSource, OtherDiagram } from '../model/diagram.js';
import { InputError } from '../model/input-error.js';
import { textOf } from '../plantuml/write/style.js';
import { renderSvg } from '../render/renderer.js';
import { ifUnedited, jsonWithChecksum } from '../site/pictures/checksum.js';
import { pumlFileOf, svgFileOf } from '../site/pictures/picture-files.js';
import { jsonText, say, shown, warn } from './print/terminal.js';

export type Format = 'svg' | 'puml' | 'json';

export interface OutputFlags {
  readonly format?: Format;
  readonly out?: string;
}

export interface Drawing {
  readonly diagram: Diagram | OtherDiagram;
  readonly source: DiagramSource;
}

export function formatOf({ format, out }: OutputFlags): Format {
  const ending = extname(out ?? '')
    .slice(1)
    .toLowerCase();
  if (format || ending === '') return format ?? 'svg';
  if (ending === 'svg' || ending === 'puml' || ending === 'json') return ending;
  throw new InputError(`A .${ending} file cannot be written.`, 'End the name in .svg, .puml or .json.', {
    file: out ?? '',
  });
}

/** Gives the drawings of one file or one run, in the format and the place that the flags ask for. */
export async function output(drawings: readonly Drawing[], flags: OutputFlags): Promise<void> {
  const format = formatOf(flags);
  if (format === 'json') return outputJson(drawings, flags.out);
  if (flags.out === undefined) return print(drawings, format);
  for (const [index, { source }] of drawings.entries()) {
    const file = index === 0 ? flags.out : flags.out.replace(/(\.\w+)?$/, `-${index + 1}$1`);
    save(file, format === 'svg' ? await svgFileOf(source) : pumlFileOf(source));
  }
}

function outputJson(drawings: readonly Drawing[], out: string | undefined): void {
  const [first, ...more] = drawings.map(({ diagram }) => withHiddenLinksListed(diagram));
  if (more.length > 0) warn(`There are ${drawings.length} diagrams. Those after the first are under "more".`);
  const json = jsonText(more.length > 0 ? { ...first, more } : first);
  if (out === undefined) say(json);
  else save(out, jsonWithChecksum(`${json}\n`));
}

/** JSON lists every line that a file draws, so one that only steers the layout is among the others, flagged. */
function withHiddenLinksListed(diagram: Drawing['diagram']): object {
  if (diagram.kind !== 'class' && diagram.kind !== 'state') return diagram;
  const hidden = (diagram.hiddenLinks ?? []).map((link) => ({ ...link, isHidden: true }));
  const lines =
    diagram.kind === 'class'
      ? { relations: [...diagram.relations, ...hidden] }
      : { transitions: [...diagram.transitions, ...hidden] };
  return { ...diagram, ...lines, hiddenLinks: undefined };
}

async function print(drawings: readonly Drawing[], format: 'svg' | 'puml'): Promise<void> {
  if (format === 'puml') return say(...drawings.map(({ source }) => textOf(source).trimEnd()));
  if (drawings.length > 1) warn(`This is the first of ${drawings.length} diagrams. Add --out <file> to get them all.`);
  for (const { source } of drawings.slice(0, 1)) say(await renderSvg(source));
}

/** Writes a generated file, unless someone's own is in its place. */
export function save(file: string, content: string): void {
  if (exists(file) && !isReplaceable(readText(file, Infinity))) {
    const message = 'This file was written or edited by someone, and is left as it is.';
    throw new InputError(message, 'Choose another name for --out, or remove the file first.', { file });
  }
  writeWhole(file, content);
  warn(`Wrote ${shown(file)}`);
}

function isReplaceable(text: string): boolean {
  return text.trim() === '' || ifUnedited(text) !== undefined;
}
