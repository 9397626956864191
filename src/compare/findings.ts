import type { Evidence, Finding, Severity } from '../model/finding.js';
import { placeOf, type Place } from '../model/place.js';
import type { Fault } from '../model/run.js';

type Rule =
  | 'only-in-design'
  | 'only-in-code'
  | 'different'
  | 'false-claim'
  | 'not-exercised'
  | 'not-started'
  | 'not-checked'
  | Fault['kind']
  | 'empty-design';

interface Wording {
  readonly subject: string;
  readonly message: string;
  /** The first line of evidence gives the finding its place. */
  readonly evidence: readonly [Evidence, ...Evidence[]];
  readonly fix?: string;
}

export function finding(rule: Rule, severity: Severity, wording: Wording): Finding {
  return { rule, severity, ...wording, ...placeOf(wording.evidence[0]) };
}

export function inDesign(place: Place, text: string): Evidence {
  return { label: 'design', text, ...placeOf(place) };
}

export function inCode(place: Place, text: string): Evidence {
  return { label: 'code', text, ...placeOf(place) };
}

/** The severity of what a sketch may leave open, and a finished design may not. */
export function gapSeverity(strict: boolean): Severity {
  return strict ? 'error' : 'warning';
}

export const CHANGE_ONE = 'Change whichever of the two is wrong.';
export const RENAME_ONE = 'Rename one of them.';
