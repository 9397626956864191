import type { DiagramSource } from '../../model/diagram.js';

/** Diagram languages that are taken for PlantUML, by how their files look. */
const LANGUAGES: readonly (readonly [name: string, sign: RegExp])[] = [
  [
    'Mermaid',
    /^[ \t]*(?:classDiagram|sequenceDiagram|stateDiagram(?:-v2)?|erDiagram|(?:flowchart|graph) (?:T[BD]|BT|LR|RL);?)[ \t]*$/m,
  ],
  // A whole file of it. As the first line after @startuml, it is good PlantUML.
  ['Graphviz', /^\s*(?:strict )?digraph\b[^{\n]*\{.*\n/],
  ['draw.io', /<mxfile|<mxGraphModel/],
  ['UMLet', /<diagram program="umlet/],
  ['StarUML', /"_type": ?"Project"/],
];

/** What the full PlantUML draws, and the engine that comes with the workbook does not. */
const UNDRAWN_TYPE =
  /^@start(?<kind>board|bpm|chen|chronology|def|ditaa|dot|files|flow|git|hcl|jcckit|latex|math|salt|wire)$/;
const UNDRAWN_BODY = /^(?:(?<kind>salt|ditaa)(?:\(.*\))?|(?:strict )?digraph\b[^:]*\{)$/;

export const REWRITE_IT =
  'Designs are written in PlantUML. Write it again in a .puml file: docs/plantuml.md shows how.';

export function otherLanguageOf(text: string): string | undefined {
  return LANGUAGES.find(([, sign]) => sign.test(text))?.[0];
}

/** The kind of a diagram that is good PlantUML, but cannot be drawn here. */
export function undrawnKindOf({ lines }: DiagramSource): string | undefined {
  const [start = '', first = ''] = lines
    .map(({ text }) => text.trim())
    .filter((text) => text !== '' && !text.startsWith("'"));
  const found = UNDRAWN_TYPE.exec(start) ?? UNDRAWN_BODY.exec(first);
  return found ? (found.groups?.kind ?? 'dot') : undefined;
}
