// Failures as a compiler writes them, place first, which editors and CI logs turn into links.
import { isInside, portablePath } from '../files/paths.js';
import type { Finding } from '../model/finding.js';
import type { InputError } from '../model/input-error.js';

export function findingText(finding: Finding): string {
  const { severity, message, rule, evidence = [], fix } = finding;
  const width = Math.max(...evidence.map(({ label }) => label.length));
  return [
    `${placeText(finding)}: ${severity}: ${message} [${rule}]`,
    ...evidence.map((item) => `    ${item.label.padEnd(width)}  ${placeText(item)}  ${item.text}`.trimEnd()),
    ...(fix ? [`  ${fix}`] : []),
  ].join('\n');
}

export function inputErrorText({ at, message, fix }: InputError): string {
  return `${at ? `${placeText(at)}: ` : ''}${message} ${fix}`;
}

function placeText({ file, line }: { readonly file: string; readonly line?: number }): string {
  const path = isInside(process.cwd(), file) ? portablePath(process.cwd(), file) || '.' : file;
  return line === undefined ? path : `${path}:${line}`;
}
