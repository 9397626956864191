import type { Finding } from './finding.js';

/** The principles of docs/principles.md that an observation can rest on. */
export type Principle =
  | 'Information Expert'
  | 'Low Coupling'
  | 'High Cohesion'
  | 'Polymorphism'
  | 'Protected Variations'
  | 'Command-Query Separation'
  | 'Model-View Separation';

/** Something that a tutor would ask about. It is always a note, so it fails nothing. */
export interface Observation extends Finding {
  readonly principle: Principle;
  readonly question: string;
  /** The classes that it is about, the one to look at first. */
  readonly classes: readonly string[];
}

/** A design in a few numbers. They are facts to think about, not a score. */
export interface Measures {
  /** Classes and named literals, which have code of their own: interfaces and enums are not counted. */
  readonly classes: number;
  /** The pairs of boxes that a line of the class diagram joins, each direction counted once. */
  readonly couplings: number;
  /** Each `if`, `?:`, `case` and loop. */
  readonly decisions: number;
  /** The class, literal or file of functions that makes the most of them. Absent when none makes any. */
  readonly largest?: { readonly name: string; readonly decisions: number };
}

/** A tutor's reading of some code. */
export interface Critique {
  /** Those that matter most come first. */
  readonly findings: readonly Observation[];
  readonly measures: Measures;
  /** The compiler's errors. Where there are any, some of the code may have been passed over. */
  readonly problems: readonly Finding[];
}

/** Each measure by its name, in words. */
export function measureTexts({ classes, couplings, largest, decisions }: Measures): [name: string, value: string][] {
  const percent = Math.round((100 * (largest?.decisions ?? 0)) / decisions);
  return [
    ['Classes', String(classes)],
    ['Couplings', String(couplings)],
    [
      'Largest share of the decisions',
      largest ? `${percent}% (${largest.name}, ${largest.decisions} of ${decisions})` : 'none',
    ],
  ];
}
