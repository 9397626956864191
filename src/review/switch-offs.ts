import { closest } from 'fastest-levenshtein';
import type { SwitchOff } from '../model/element.js';
import { isError, type Finding } from '../model/finding.js';
import type { Place } from '../model/place.js';
import { objection, type Objection } from './rule.js';
import { RULES } from './rules.js';

/** The findings without the warnings that are switched off, and with a warning for each switch-off that cannot work. */
export function applySwitchOffs(findings: readonly Finding[], switchOffs: readonly SwitchOff[]): Finding[] {
  const requests = switchOffs.flatMap((at) => at.rules.map((rule) => ({ at, rule })));
  const byKey = new Map(requests.map((request) => [keyOf(request.at, request.rule), request]));
  const kept = findings.filter((finding) => isError(finding) || !byKey.has(keyOf(finding, finding.rule)));
  const refusals = [...byKey.values()].flatMap(({ at, rule }) => refusalOf(at, rule) ?? []);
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
    return objection(at, name, message, 'Mend the diagram, and remove the comment.');
  }
  const warnings = RULES.filter(({ severity }) => severity === 'warning').map((known) => known.name);
  const message = `The comment above this line switches off "${name}", which is not a review rule.`;
  return objection(at, name, message, `Correct it or remove it. The nearest name is ${closest(name, warnings)}.`);
}
