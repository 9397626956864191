import { type Finding, isError, UNREADABLE } from '../model/finding.js';

export const EXIT = { fine: 0, failed: 1, notUnderstood: 2, interrupted: 130, terminated: 143 } as const;

export function exitCodeFor(findings: readonly Finding[]): number {
  if (findings.some(({ rule }) => rule === UNREADABLE)) return EXIT.notUnderstood;
  return findings.some(isError) ? EXIT.failed : EXIT.fine;
}
