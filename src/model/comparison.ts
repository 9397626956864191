import type { Diagram } from './diagram.js';
import type { Agreement } from './element.js';
import type { Finding } from './finding.js';

/** A design beside what the code gives. The class diagrams of one design are compared as one. */
export interface ComparedDiagram {
  readonly designs: readonly Diagram[];
  /** Design and code in one diagram, with a mark on each member, line, message or transition. */
  readonly marked: Diagram;
  /** How many elements ended in each way. */
  readonly counts: Readonly<Record<Agreement, number>>;
  readonly findings: readonly Finding[];
  /** Whether the code does as drawn. It can be false with no finding here, when the cause is reported elsewhere. */
  readonly holds?: boolean;
  /** For a sequence: the name of the run and the ids of the calls that matched it, or came closest. */
  readonly witness?: { readonly run: string; readonly calls: readonly number[] };
  /** For states: the class whose objects they are. */
  readonly subject?: string;
}

/** Where a design and its code agree, and where they part. */
export interface Comparison {
  readonly diagrams: readonly ComparedDiagram[];
  /** The sums over all diagrams. */
  readonly counts: Readonly<Record<Agreement, number>>;
  /** Every finding, those of the diagrams included. */
  readonly findings: readonly Finding[];
}
