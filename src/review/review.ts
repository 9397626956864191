import { closest } from 'fastest-levenshtein';
import type { Diagram } from '../model/diagram.js';
import type { SwitchOff } from '../model/element.js';
import { type Finding, isError } from '../model/finding.js';
import { distinctBy } from '../model/lists.js';
import type { Place } from '../model/place.js';
import type { Run } from '../model/run.js';
import { designOf } from './design/design.js';
import { objection, type Objection } from './rule.js';
import { RULES } from './rules.js';

export interface ReviewOptions {
  /** Runs of the code that the diagrams describe. They show which objects live on. */
  readonly runs?: readonly Run[];
  readonly ignoreSwitchOffs?: boolean;
}

/** The notation mistakes in the diagrams of one folder, which are read together, by file and line. */
export function review(diagrams: readonly Diagram[], options: ReviewOptions = {}): Finding[] {
  const design = designOf(diagrams, options.runs ?? []);
  const findings = RULES.flatMap(({ name, severity, check }) =>
    check(design).map((found): Finding => ({ rule: name, severity, ...found })),
  );
  const switchOffs = options.ignoreSwitchOffs ? [] : diagrams.flatMap((diagram) => diagram.switchOffs ?? []);
  return applySwitchOffs(findings, switchOffs).sort(byPlace);
}

function byPlace(a: Place, b: Place): number {
  if (a.file === b.file) return a.line - b.line;
  return a.file < b.file ? -1 : 1;
}

/** The findings without the warnings that are switched off, and with a warning for each switch-off that cannot work. */
function applySwitchOffs(findings: readonly Finding[], switchOffs: readonly SwitchOff[]): Finding[] {
  const requests = switchOffs.flatMap((at) => at.rules.map((rule) => ({ at, rule })));
  const silenced = new Set(requests.map(({ at, rule }) => keyOf(at, rule)));
  const kept = findings.filter((finding) => isError(finding) || !silenced.has(keyOf(finding, finding.rule)));
  // A comment at the top covers the `@startuml` line too, and should not be refused twice.
  const distinct = distinctBy(requests, ({ at, rule }) => `${at.file}\n${rule}`);
  const refusals = distinct.flatMap(({ at, rule }) => refusalOf(at, rule) ?? []);
  return [
    ...kept,
    ...refusals.map((refusal): Finding => ({ rule: 'bad-switch-off', severity: 'warning', ...refusal })),
  ];
}

function keyOf({ file, line }: Place, rule: string): string {
  return JSON.stringify([file, line, rule]);
}

function refusalOf(at: Place, name: string): Objection | undefined {
  const rule = RULES.find((known) => known.name === name);
  if (rule?.severity === 'warning') return undefined;
  if (rule) {
    const message = `The comment above this line switches off ${name}, but an error cannot be switched off.`;
    return objection(at, name, message, 'Fix the diagram, and remove the comment.');
  }
  const warnings = RULES.filter(({ severity }) => severity === 'warning').map((known) => known.name);
  const message = `The comment above this line switches off "${name}", which is not a review rule.`;
  return objection(at, name, message, `Correct it or remove it. The nearest name is ${closest(name, warnings)}.`);
}
