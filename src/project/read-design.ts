import { statSync } from 'node:fs';
import { filesUnder } from '../files/read.js';
import { asInputError } from '../files/system-error.js';
import type { Diagram, DiagramSource, OtherDiagram } from '../model/diagram.js';
import { type Finding, UNREADABLE } from '../model/finding.js';
import { InputError } from '../model/input-error.js';
import { readDiagram } from '../plantuml/read/read-diagram.js';
import { readSources } from '../plantuml/source/read-sources.js';
import { checkSyntax } from '../render/renderer.js';

/** One diagram of a design: its PlantUML, and what that says. */
export interface Sheet {
  readonly source: DiagramSource;
  readonly diagram: Diagram | OtherDiagram;
}

/** The diagrams in a file or folder. */
export interface Design {
  readonly sheets: readonly Sheet[];
  /** An error for each file or diagram that could not be read, and a warning for each line not understood. */
  readonly findings: readonly Finding[];
  /** Every file that was read or looked for, includes too. */
  readonly files: readonly string[];
}

export const DIAGRAM_FILE = /\.(puml|plantuml|pu|wsd)$/i;

/** The file itself, or the diagram files in a folder, of which there must be one at least. */
export function diagramFilesAt(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  const files = filesUnder(path, DIAGRAM_FILE);
  if (files.length > 0) return files;
  throw new InputError('There is no .puml file in this folder.', 'Name a diagram, or a folder of them.', {
    file: path,
  });
}

/** Reads diagram files. One that cannot be read becomes a finding, and the others are still read. */
export async function readDesign(files: readonly string[]): Promise<Design> {
  const parts = await Promise.all(files.map(readFile));
  const included = new Set(parts.flatMap((part, index) => part.files.filter((file) => file !== files[index])));
  // A file that another includes, such as a style sheet, is part of that diagram and no diagram of its own.
  const wholes = parts.filter((part, index) => !included.has(files[index] ?? '') || part.sheets.some(isComparable));
  return { ...joined(wholes), files: joined(parts).files };
}

/** The diagrams that can be compared and reviewed. */
export function diagramsOf(design: Design): Diagram[] {
  return design.sheets.filter(isComparable).map((sheet) => sheet.diagram);
}

/** A note for each diagram of a kind that is neither compared nor reviewed. */
export function notChecked(design: Design): Finding[] {
  return design.sheets.flatMap(({ diagram }) => {
    if (diagram.kind !== 'other') return [];
    const message = `This ${diagram.description} diagram was not checked: only classes, sequences and states are.`;
    const { file, line, title = '' } = diagram;
    return [{ rule: 'not-checked', severity: 'note', subject: title, message, file, line }];
  });
}

function isComparable(sheet: Sheet): sheet is Sheet & { diagram: Diagram } {
  return sheet.diagram.kind !== 'other';
}

async function readFile(file: string): Promise<Design> {
  try {
    const { sources, findings, files } = readSources(file);
    return joined([{ sheets: [], findings, files }, ...(await Promise.all(sources.map(readSheet)))]);
  } catch (error) {
    return unreadable(error, file);
  }
}

async function readSheet(source: DiagramSource): Promise<Design> {
  try {
    // Reading comes first, so that a diagram past a limit is refused before the engine labours over it.
    const { diagram, findings } = readDiagram(source);
    await checkSyntax(source);
    return { sheets: [{ source, diagram }], findings, files: [] };
  } catch (error) {
    return unreadable(error, source.file);
  }
}

function unreadable(error: unknown, file: string): Design {
  const inputError = asInputError(error);
  if (!inputError) throw error;
  return { sheets: [], findings: [inputError.toFinding(UNREADABLE, file)], files: [file] };
}

function joined(parts: readonly Design[]): Design {
  return {
    sheets: parts.flatMap((part) => part.sheets),
    findings: parts.flatMap((part) => part.findings),
    files: [...new Set(parts.flatMap((part) => part.files))],
  };
}
