import type { Place } from './place.js';

export type Severity = 'error' | 'warning' | 'note';

/** One line of evidence under a finding: `design  classes.puml:14  +checkOut()`. */
export interface EvidenceLine extends Place {
  /** One word for the side that it comes from, such as `design`, `code` or `test`. */
  readonly label: string;
  readonly text: string;
  /** The step that shows it: the name of a run, and the id of one of its calls. */
  readonly step?: { readonly run: string; readonly call: number };
}

/** Something that the reader should know about a diagram or some code. One cause gives one finding. */
export interface Finding extends Place {
  /** The name of the rule that raised it, such as `only-in-design`. */
  readonly rule: string;
  readonly severity: Severity;
  /** What it is about, such as `Order.checkOut`. */
  readonly subject: string;
  /** One sentence, with no path in it. */
  readonly message: string;
  /** Shown in place of its own file and line. It is empty for a remark that is about no one place. */
  readonly evidence?: readonly EvidenceLine[];
  /** What to do next. */
  readonly fix?: string;
  /** For an unmet goal that other stages lean on: how much of it is met, from 0 to 1. */
  readonly reached?: number;
}

export function isError(finding: Finding): boolean {
  return finding.severity === 'error';
}

/** The rule of a finding about a diagram that PlantUML rejects, or that could not be read at all. */
export const UNREADABLE = 'unreadable';

/** The rule of a finding about what could be shown neither right nor wrong. */
export const INCONCLUSIVE = 'inconclusive';
