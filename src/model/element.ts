import type { Place } from './place.js';

/** How an element fares when a design is held against code. */
export type Agreement = 'both' | 'only-in-design' | 'only-in-code' | 'different' | 'unchecked';

/** How an element fares from one version of some code to the next. */
export type Change = 'added' | 'removed' | 'changed';

export interface Annotation {
  readonly verdict: Agreement | Change;
  /** A few words to show beside it: what the other side has, or why it was not checked. */
  readonly detail?: string;
}

/** Any part of a diagram. */
export interface Element extends Place {
  /** Set only in a diagram that pictures a comparison. */
  readonly mark?: Annotation;
}

/** A comment in a diagram that switches review rules off for one line. */
export interface SwitchOff extends Place {
  readonly rules: readonly string[];
}

/** What every kind of diagram has. Its place is its `@startuml`, or the code or script that it was drawn from. */
export interface DiagramBase extends Place {
  readonly title?: string;
  /** Remarks on the whole diagram, such as what was left out of it. */
  readonly caption?: string;
  /** Each one's place is the line that it applies to, not the comment's own. */
  readonly switchOffs?: readonly SwitchOff[];
}
