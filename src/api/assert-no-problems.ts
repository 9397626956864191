import type { Finding } from '../model/finding.js';
import { counted } from '../model/words.js';
import { findingText } from './failure-text.js';

/**
 * Throws if a result has any error or warning among its findings, and so fails a test in any test runner.
 * The message gives each one's file, line and fix. Notes do not count.
 */
export function assertNoProblems(result: { readonly findings: readonly Finding[] }): void {
  if (!Array.isArray(result.findings)) throw new TypeError('This has no findings. Is an `await` missing?');
  const problems = result.findings.filter(({ severity }) => severity !== 'note');
  if (problems.length === 0) return;
  const error = new Error([`${counted(problems.length, 'problem')}:`, ...problems.map(findingText)].join('\n\n'));
  // The failure belongs to the caller's line.
  Error.captureStackTrace(error, assertNoProblems);
  throw error;
}
