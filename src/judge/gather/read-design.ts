import { statSync } from 'node:fs';
import { filesUnder } from '../../files/read.js';
import { asInputError } from '../../files/system-error.js';
import { type Design, isComparable } from '../../model/design.js';
import type { DiagramSource } from '../../model/diagram.js';
import { UNREADABLE } from '../../model/finding.js';
import { InputError } from '../../model/input-error.js';
import { placeOf } from '../../model/place.js';
import { pastSlip } from '../../plantuml/read/past-slip.js';
import { readDiagram } from '../../plantuml/read/read-diagram.js';
import { lookAlikeAdvice } from '../../plantuml/source/look-alikes.js';
import { undrawnKindOf } from '../../plantuml/source/other-languages.js';
import { readSources } from '../../plantuml/source/read-sources.js';
import { checkSyntax } from '../../render/renderer.js';
import { strayDiagramsIn } from './stray-diagrams.js';

export const DIAGRAM_FILE = /\.(puml|plantuml|pu|wsd)$/i;

/** A diagram with more lines than this that cannot be read is not judged. */
const MOST_SLIPS = 4;

/** The file itself, or the diagram files in a folder, of which there must be one at least. */
export function diagramFilesAt(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  const files = filesUnder(path, DIAGRAM_FILE);
  if (files.length > 0) return files;
  const [stray] = strayDiagramsIn(path, []);
  if (stray?.fix) throw new InputError(stray.message, stray.fix, { file: stray.file });
  const fix = 'Name a diagram, or a folder of them.';
  throw new InputError('There is no .puml file in this folder.', fix, { file: path });
}

/** Reads the diagram files of a folder, which may be empty or missing. */
export async function readDesignIn(folder: string): Promise<Design> {
  const design = await readDesign(filesUnder(folder, DIAGRAM_FILE));
  return joined([design, { passedOver: strayDiagramsIn(folder, design.files) }]);
}

/** Reads diagram files. One that cannot be read becomes a finding, and the others are still read. */
export async function readDesign(files: readonly string[]): Promise<Design> {
  const parts = await Promise.all(files.map(readFile));
  const included = new Set(parts.flatMap((part, index) => part.files.filter((file) => file !== files[index])));
  // A file that another includes, such as a style sheet, is part of that diagram and no diagram of its own.
  const wholes = parts.filter((part, index) => !included.has(files[index] ?? '') || part.diagrams.some(isComparable));
  return { ...joined(wholes), files: joined(parts).files };
}

async function readFile(file: string): Promise<Design> {
  try {
    const { sources, findings, files } = readSources(file);
    return joined([{ findings, files }, ...(await Promise.all(sources.map((source) => parseSource(source))))]);
  } catch (error) {
    return unreadable(error, file);
  }
}

async function parseSource(source: DiagramSource, slips: number = 0): Promise<Partial<Design>> {
  const kind = undrawnKindOf(source);
  if (kind) {
    const message = `This ${kind} diagram was neither drawn nor checked: it takes the full PlantUML, with Java.`;
    return { passedOver: [{ rule: 'not-checked', severity: 'note', subject: '', message, ...placeOf(source) }] };
  }
  try {
    // Reading comes first, so that a diagram past a limit is refused before the engine labours over it.
    const { diagram, findings } = readDiagram(source);
    await checkSyntax(source).catch((error: unknown) => Promise.reject(withLookAlikeAdvice(error, source)));
    return { diagrams: [{ source, diagram, hasSlip: slips > 0 || undefined }], findings };
  } catch (error) {
    const slip = unreadable(error, source.file);
    const mended = error instanceof InputError && slips < MOST_SLIPS && pastSlip(source, error);
    const rest = mended ? await parseSource(mended, slips + 1) : {};
    // Where the rest cannot be read either, its errors may only follow from the first.
    return rest.diagrams?.[0] ? joined([slip, rest]) : slip;
  }
}

function withLookAlikeAdvice(error: unknown, { lines }: DiagramSource): unknown {
  if (!(error instanceof InputError)) return error;
  const rejected = lines.find(({ file, line }) => file === error.at?.file && line === error.at.line);
  const advice = lookAlikeAdvice(rejected?.text ?? '');
  return advice ? new InputError(error.message, advice, error.at) : error;
}

function unreadable(error: unknown, file: string): Design {
  const inputError = asInputError(error);
  if (!inputError) throw error;
  return joined([{ findings: [inputError.toFinding(UNREADABLE, file)], files: [file] }]);
}

function joined(parts: readonly Partial<Design>[]): Design {
  return {
    diagrams: parts.flatMap((part) => part.diagrams ?? []),
    findings: parts.flatMap((part) => part.findings ?? []),
    passedOver: parts.flatMap((part) => part.passedOver ?? []),
    files: [...new Set(parts.flatMap((part) => part.files ?? []))],
  };
}
