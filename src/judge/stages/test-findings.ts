import { failureFinding } from '../../compare/run-findings.js';
import type { EvidenceLine, Finding } from '../../model/finding.js';
import { placeOf } from '../../model/place.js';
import { isPastLimit } from '../../model/run.js';
import type { TestFailure, TestResult } from '../../model/test-result.js';
import { counted } from '../../model/words.js';

/** `12 of 20 passed, 2 failed, 6 reached a stub`. */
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

/** An error for each test that failed, and a warning for those that did not run. */
export function testFindings(results: readonly TestResult[]): Finding[] {
  const failed = results.flatMap((test) =>
    test.status === 'failed' && test.failure ? [{ test, failure: test.failure }] : [],
  );
  const failures = failed.map(({ test, failure }) => failedTestFinding(test, failure));
  const notRun = results.filter(({ status }) => status === 'not-run');
  const [cutShort] = notRun.filter(({ failure }) => failure);
  const stop = failed.findLast(({ failure }) => (cutShort ? isPastLimit(failure) : failure.isInconclusive))?.test;
  if (!stop || notRun.length === 0) return [...failures, ...notRun.map(notRunFinding)];
  const why = cutShort ? 'did not run to the end, being in the same loop as' : 'did not run, or not to the end, after';
  const message = `${counted(notRun.length, 'test')} ${why} this one: ${stop.name}`;
  return [...failures, { ...notRunFinding(stop), message, fix: 'Fix that first.' }];
}

function failedTestFinding(test: TestResult, failure: TestFailure): Finding {
  const { kind, message, expected, actual } = failure;
  const ofTest: EvidenceLine = { ...placeOf(test), label: 'test', text: test.name };
  if (kind !== 'assertion') {
    const finding = failureFinding({ ...failure, kind }, test.name);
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
  const fix = 'Remove any .skip, .todo or .only.';
  return {
    ...placeOf(test),
    rule: 'test-not-run',
    severity: 'warning',
    subject: test.name,
    message: `A test did not run: ${test.name}`,
    fix,
  };
}
