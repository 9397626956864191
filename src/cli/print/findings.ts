import { extname } from 'node:path';
import type { EvidenceLine, Finding, Severity } from '../../model/finding.js';
import type { InputError } from '../../model/input-error.js';
import { counted } from '../../model/words.js';
import { colour, harmless, indented, shown, wrapped } from './terminal.js';
import type { Agreement } from '../../model/element.js';

const SIGNS: Readonly<Record<Severity, string>> = {
  error: colour.red('✗'),
  warning: colour.yellow('!'),
  note: colour.cyan('·'),
};

const SEVERITIES: readonly Severity[] = ['error', 'warning', 'note'];

const WORDS: readonly (readonly [Agreement, string])[] = [
  ['only-in-design', 'only in design'],
  ['only-in-code', 'only in code'],
  ['different', 'different'],
  ['unchecked', 'not checked'],
];

/** What was found, where, and what to do next. */
export function findingText(finding: Finding): string {
  const headline = `${SIGNS[finding.severity]} ${indented(harmless(finding.message), 2).trimStart()}`;
  const places = finding.evidence ? evidenceLines(finding.evidence) : [placeText(finding)];
  const fix = finding.fix ? [indented(harmless(finding.fix), 2)] : [];
  return [`${headline} ${colour.dim(`[${finding.rule}]`)}`, ...places.map((line) => indented(line, 4)), ...fix].join(
    '\n',
  );
}

/** Errors first, with an empty line after each finding. */
export function findingsText(findings: readonly Finding[]): string[] {
  const sorted = findings.toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
  return sorted.map((finding) => `${findingText(finding)}\n`);
}

/** `2 errors, 1 warning`, or nothing when there are no findings. */
export function tallyText(findings: readonly Finding[]): string {
  return SEVERITIES.map((severity) => ({ severity, count: findings.filter((f) => f.severity === severity).length }))
    .filter(({ count }) => count > 0)
    .map(({ severity, count }) => counted(count, severity))
    .join(', ');
}

export function inputErrorText({ message, fix, at }: InputError): string {
  const place = at ? [indented(placeText(at), 4)] : [];
  return [`${SIGNS.error} ${harmless(message)}`, ...place, indented(harmless(fix), 2)].join('\n');
}

export function evidenceLines(evidence: readonly EvidenceLine[]): string[] {
  const labelWidth = Math.max(...evidence.map(({ label }) => label.length));
  const placeWidth = Math.max(...evidence.map((item) => placeText(item).length));
  return evidence.map((item) => {
    const start = `${colour.dim(item.label.padEnd(labelWidth))}  ${placeText(item).padEnd(placeWidth)}`;
    const text = wrapped(harmless(item.text));
    return (text.includes('\n') ? `${start.trimEnd()}\n${indented(text, 4)}` : `${start}   ${text}`).trimEnd();
  });
}

function placeText({ file, line }: { readonly file: string; readonly line?: number }): string {
  const hasLines = line !== undefined && extname(file) !== '';
  return harmless(!hasLines ? shown(file) : `${shown(file)}:${line}`);
}

/** `41 elements agree, 2 only in design, 1 different`. */
export function agreementText(counts: Readonly<Record<Agreement, number>>): string {
  const agree = counts.both === 1 ? '1 element agrees' : `${counts.both} elements agree`;
  const others = WORDS.filter(([verdict]) => counts[verdict] > 0).map(
    ([verdict, words]) => `${counts[verdict]} ${words}`,
  );
  return [agree, ...others].join(', ');
}
