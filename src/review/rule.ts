import type { Finding } from '../model/finding.js';
import { placeOf, type Place } from '../model/place.js';
import type { Design } from './design/design.js';

/** A finding before the name and severity of its rule are put on it. */
export type Objection = Omit<Finding, 'rule' | 'severity'>;

/** One kind of mistake. Each has a section of docs/review.md, whose examples are its test. */
export interface Rule {
  readonly name: string;
  /** A rule that guesses gives warnings. Only a warning can be switched off. */
  readonly severity: 'error' | 'warning';
  /** Why the mistake matters, in a sentence. */
  readonly why: string;
  readonly check: (design: Design) => Objection[];
}

export function objection(at: Place, subject: string, message: string, fix: string): Objection {
  return { ...placeOf(at), subject, message, fix };
}
