import { groupBy } from './lists.js';
import type { Place } from './place.js';
import type { Failure, StubEntry } from './run.js';

/** Why a test failed. Its place is the innermost line of the code under study, or else the test's own line. */
export interface TestFailure extends Omit<Failure, 'kind'> {
  readonly kind: Failure['kind'] | 'assertion';
  readonly expected?: string;
  readonly actual?: string;
}

/** One test. A test file that does not load counts as one failed test. */
export interface TestResult extends Place {
  /** With the names of its groups before it: `Order › adds up the prices of its items`. */
  readonly name: string;
  /** A test that entered a stub is `not-started`, whether it then passed or failed. */
  readonly status: 'passed' | 'failed' | 'not-started' | 'not-run';
  readonly failure?: TestFailure;
  readonly stubs: readonly StubEntry[];
  /** How many `expect` or `assert` calls it made. */
  readonly assertions: number;
  /** Whether it ran any of the code under study. */
  readonly ranCode: boolean;
  /** The statements of that code that ran for it, by where each starts in its file. */
  readonly statements?: readonly { readonly file: string; readonly offset: number }[];
}

/** For each file, where each statement starts that ran for any of these tests. */
export function statementsRunBy(results: readonly TestResult[]): Map<string, number[]> {
  const byFile = groupBy(
    results.flatMap(({ statements = [] }) => statements),
    ({ file }) => file,
  );
  return new Map([...byFile].map(([file, all]) => [file, all.map(({ offset }) => offset)]));
}
