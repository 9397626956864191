import type { Diagram, OtherDiagram } from '../../model/diagram.js';
import type { DiagramBase } from '../../model/element.js';
import type { Finding } from '../../model/finding.js';
import type { Statement } from './statements.js';

export interface Reading {
  readonly diagram: Diagram | OtherDiagram;
  readonly findings: Finding[];
}

/** Builds one kind of diagram, a statement at a time. */
export interface Reader {
  /** What to tell the author of a line that is not understood. */
  readonly advice: string;
  /** Says whether the statement belongs to this kind of diagram. */
  read(statement: Statement): boolean;
  finish(base: DiagramBase): Reading;
}
