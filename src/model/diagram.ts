import type { ClassDiagram } from './class-diagram.js';
import type { DiagramBase } from './element.js';
import type { ObjectDiagram } from './object-diagram.js';
import type { Place } from './place.js';
import type { SequenceDiagram } from './sequence-diagram.js';
import type { StateDiagram } from './state-diagram.js';

/** A diagram of a kind that can be compared with code. */
export type Diagram = ClassDiagram | SequenceDiagram | StateDiagram | ObjectDiagram;

/** A diagram that can be drawn but not compared. */
export interface OtherDiagram extends DiagramBase {
  readonly kind: 'other';
  /** Its kind in words: `use case`, `activity`, `empty`. */
  readonly description: string;
}

export interface SourceLine extends Place {
  readonly text: string;
}

/** One diagram's PlantUML, from `@startuml` to `@enduml`, with included files put in. Each line knows its origin. */
export interface DiagramSource extends Place {
  readonly lines: readonly SourceLine[];
}

export function ofKind<Kind extends Diagram['kind']>(
  diagrams: readonly (Diagram | OtherDiagram)[],
  kind: Kind,
): Extract<Diagram, { kind: Kind }>[] {
  return diagrams.filter((diagram): diagram is Extract<Diagram, { kind: Kind }> => diagram.kind === kind);
}
