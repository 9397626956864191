import { faultFinding } from '../../compare/run-findings.js';
import type { Evidence, Finding } from '../../model/finding.js';
import { placeOf } from '../../model/place.js';
import type { TestFailure, TestResult } from '../../model/test-result.js';

/** `12 of 20 pass, 2 fail, 6 reach a stub`. */
export function testSummary(results: readonly TestResult[]): string {
  const count = (status: TestResult['status']): number => results.filter((result) => result.status === status).length;
  const others = [
    [count('failed'), 'failed'],
    [count('not-started'), 'reached a stub'],
    [count('not-run'), 'did not run'],
  ] as const;
  const told = others.filter(([number]) => number > 0).map((words) => words.join(' '));
  return [`${count('passed')} of ${results.length} passed`, ...told].join(', ');
}

/** An error for each test that failed, and a warning for each that did not run. */
export function testFindings(results: readonly TestResult[]): Finding[] {
  return results.flatMap((result) => {
    if (result.status === 'failed' && result.failure) return [failureFinding(result, result.failure)];
    return result.status === 'not-run' ? [notRunFinding(result)] : [];
  });
}

function failureFinding(test: TestResult, failure: TestFailure): Finding {
  const { kind, message, expected, actual } = failure;
  const ofTest: Evidence = { ...placeOf(test), label: 'test', text: test.name };
  if (kind !== 'assertion') {
    const finding = faultFinding({ ...failure, kind }, test.name);
    return { ...finding, evidence: [ofTest, { ...placeOf(failure), label: 'at', text: '' }] };
  }
  const values =
    expected === undefined || actual === undefined
      ? []
      : [`expected  ${aligned(expected)}`, `found     ${aligned(actual)}`];
  return {
    ...placeOf(failure),
    rule: 'test-failed',
    severity: 'error',
    subject: test.name,
    message: `A test fails: ${test.name}`,
    evidence: [{ ...placeOf(failure), label: 'test', text: [message, ...values].join('\n') }],
    fix: 'Read the test and the rule that it checks, and follow your code through it by hand.',
  };
}

function aligned(value: string): string {
  return value.replaceAll('\n', '\n          ');
}

function notRunFinding(test: TestResult): Finding {
  const fix = 'Remove any .skip, .todo or .only, and mend any test that stopped the run.';
  return {
    ...placeOf(test),
    rule: 'test-not-run',
    severity: 'warning',
    subject: test.name,
    message: `A test did not run: ${test.name}`,
    fix,
  };
}
