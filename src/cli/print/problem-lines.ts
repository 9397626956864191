import { extname } from 'node:path';
import type { Finding, Severity } from '../../model/finding.js';
import { distinctBy } from '../../model/lists.js';
import { harmless, shown } from './terminal.js';

/** An editor forgets the old problems at the first of these lines, and shows the new ones at the second. */
const PROBLEMS_START = 'Problems, for the editor:';
const PROBLEMS_END = 'End of problems.';

const SEVERITIES: Readonly<Record<Severity, string>> = { error: 'error', warning: 'warning', note: 'info' };

/**
 * One line for each place of each finding, as a compiler would print it, so that a difference is underlined in both
 * the design and the code.
 */
export function problemLines(findings: readonly Finding[]): string[] {
  const lines = findings.flatMap((finding) => {
    const { severity, message, fix, rule, evidence = [finding] } = finding;
    const text = harmless([message.replace(/(?<![.?!])$/, '.'), fix ?? ''].join(' ').replace(/\s+/g, ' ').trim());
    // A folder has no line to underline.
    const places = evidence.filter(({ file }) => extname(file) !== '');
    return places.map(
      ({ file, line }) => `${harmless(shown(file))}:${line}: ${SEVERITIES[severity]}: ${text} [${rule}]`,
    );
  });
  return [PROBLEMS_START, ...distinctBy(lines, (line) => line), PROBLEMS_END];
}
