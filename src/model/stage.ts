import { type Finding, isError } from './finding.js';
import type { Place } from './place.js';

export const STAGES = ['design', 'structure', 'comments', 'tests', 'behaviour', 'interactions'] as const;
export type StageName = (typeof STAGES)[number];
/** The stages that need no run. */
export const ON_PAPER: readonly StageName[] = ['design', 'structure', 'comments'];
/** A stage is `inconclusive` when nothing in it is known to be wrong, and something could not be judged. */
export type Status = 'passed' | 'failing' | 'not-started' | 'inconclusive';

/** How many of the things that a stage looks at are right. docs/marking.md says what each stage counts. */
export interface Counts {
  readonly right: number;
  readonly total: number;
}

/** One step on the way to a finished chapter. */
export interface Stage {
  readonly name: StageName;
  readonly status: Status;
  /** How it stands, in a few words. */
  readonly summary: string;
  /** The most pressing first. */
  readonly findings: readonly Finding[];
  /** Every stage of a verdict has them. */
  readonly counts?: Counts;
}

/** A goal that is met only by tokens, and the stage that answers for it. */
export interface Shortfall {
  readonly stage: StageName;
  readonly finding: Finding;
  readonly counts?: Counts;
  /** Whether the goal may be met after all, since some trials were inconclusive. */
  readonly isInconclusive?: boolean;
}

export const NOT_STARTED = 'not-started';

/** The rule of a warning that the design, as it is drawn, will not meet a goal of the code. */
export const GOAL_NOT_DRAWN = 'goal-not-drawn';

export function hasPassed({ status }: Stage): boolean {
  return status === 'passed';
}

/** A stage fails on any error in its findings. With none, it passes unless there is work still to start. */
export function stage(
  name: StageName,
  summary: string,
  findings: readonly Finding[],
  toStart: readonly Finding[] = [],
): Stage {
  const errors = findings.filter(isError);
  const status = errors.length > 0 ? 'failing' : toStart.length > 0 ? 'not-started' : 'passed';
  return {
    name,
    status,
    summary,
    findings: [...errors, ...toStart, ...findings.filter((finding) => !isError(finding))],
  };
}

/** Work that has not been started, which is neither a pass nor a mistake. */
export function toDo({ file, line }: Place, subject: string, message: string, fix: string): Finding {
  return { rule: NOT_STARTED, severity: 'note', subject, message, fix, file, line };
}

export function unmet(
  goal: { readonly kind: string; readonly why: string },
  { file, line }: Place,
  message: string,
): Finding {
  return { rule: 'unmet-goal', severity: 'error', subject: goal.kind, message, fix: goal.why, file, line };
}

export function asError(finding: Finding): Finding {
  return finding.severity === 'warning' ? { ...finding, severity: 'error' } : finding;
}

/** The place of a whole file or folder. */
export function startOf(file: string): Place {
  return { file, line: 1 };
}
