import type { EvidenceLine, Finding, Severity } from '../model/finding.js';
import { type Place, placeOf } from '../model/place.js';
import type { Failure } from '../model/run.js';

type Rule =
  | 'only-in-design'
  | 'only-in-code'
  | 'different'
  | 'false-claim'
  | 'not-exercised'
  | 'not-started'
  | 'not-checked'
  | Failure['kind']
  | 'empty-design';

interface Wording {
  readonly subject: string;
  readonly message: string;
  /** The first line of evidence gives the finding its place. */
  readonly evidence: readonly [EvidenceLine, ...EvidenceLine[]];
  readonly fix?: string;
}

export function finding(rule: Rule, severity: Severity, wording: Wording): Finding {
  return { rule, severity, ...wording, ...placeOf(wording.evidence[0]) };
}

export function inDesign(place: Place, text: string): EvidenceLine {
  return { label: 'design', text, ...placeOf(place) };
}

export function inCode(place: Place, text: string): EvidenceLine {
  return { label: 'code', text, ...placeOf(place) };
}

/** The severity of what a sketch may leave open, and a finished design may not. */
export function gapSeverity(strict: boolean): Severity {
  return strict ? 'error' : 'warning';
}

export const CHANGE_ONE = 'Change whichever of the two is wrong.';
export const RENAME_ONE = 'Rename one of them.';
