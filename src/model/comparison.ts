import type { Diagram } from './diagram.js';
import type { Agreement } from './element.js';
import type { Finding } from './finding.js';
import { counted } from './words.js';

/** A design beside what the code gives. The class diagrams of one design are compared as one. */
export interface ComparedDiagram<Kind extends Diagram = Diagram> {
  readonly designs: readonly Kind[];
  /** Design and code in one diagram, with an annotation on each member, line, message or transition. */
  readonly marked: Kind;
  /** How many elements ended in each way. */
  readonly counts: Readonly<Record<Agreement, number>>;
  /** How many things it states, each argument, guard and multiplicity among them, and how many of those were checked. */
  readonly claims: { readonly total: number; readonly checked: number };
  /** For a sequence: how many calls of its first message were tried, and how many of them go on as drawn. */
  readonly calls?: { readonly tried: number; readonly matched: number };
  readonly findings: readonly Finding[];
  /** Whether the code does as drawn. It can be false with no finding here, when the cause is reported elsewhere. */
  readonly holds?: boolean;
  /** For a sequence: the name of the run and the ids of the calls that matched it, or came closest. */
  readonly witness?: { readonly run: string; readonly calls: readonly number[] };
  /** For objects: the step of a run that looks like the diagram, or comes closest, and the ids of the objects drawn. */
  readonly moment?: { readonly run: string; readonly step: number; readonly objects: readonly number[] };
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

/** `12 of 14 claims checked`. For one sequence that holds, it goes on: `; it shows 3 of the 40 calls that begin as it does`. */
export function claimsText(diagrams: readonly Pick<ComparedDiagram, 'claims' | 'calls' | 'holds'>[]): string {
  const sum = (key: 'checked' | 'total'): number => diagrams.reduce((count, { claims }) => count + claims[key], 0);
  const calls = diagrams.length === 1 && diagrams[0]?.holds ? diagrams[0].calls : undefined;
  const matching = calls
    ? `; it shows ${calls.matched} of the ${counted(calls.tried, 'call')} that ${calls.tried === 1 ? 'begins' : 'begin'} as it does${calls.matched < calls.tried ? ', and one is enough' : ''}`
    : '';
  return `${sum('checked')} of ${counted(sum('total'), 'claim')} checked${matching}`;
}
