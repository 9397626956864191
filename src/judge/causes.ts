// Twelve tests that fail for one body are one thing to fix. This finds that body, from what each test ran.
import { readText } from '../files/read.js';
import { groupsOf } from '../model/lists.js';
import type { Place } from '../model/place.js';
import type { TestResult } from '../model/test-result.js';

export interface Cause {
  readonly tests: readonly [TestResult, ...TestResult[]];
  /** Where they all stopped, or else a line that they all ran. */
  readonly place?: Place;
  /** For a line that they all ran: how many of the tests that pass run it too. */
  readonly passing?: number;
}

type Statement = NonNullable<TestResult['statements']>[number];

/** The causes of the most failures come first. */
export function causesOf(results: readonly TestResult[]): Cause[] {
  const failed = results.filter(({ status }) => status === 'failed');
  const wrong = failed.filter(({ failure }) => failure?.kind === 'assertion');
  const stopped = groupsOf(
    failed.filter((each) => !wrong.includes(each)),
    ({ failure }) => `${failure?.file}:${failure?.line}`,
  ).map((tests): Cause => ({ tests, place: tests[0].failure }));
  const passed = runnersIn(results.filter(({ status }) => status === 'passed'));
  return [...stopped, ...suspectsFor(wrong, passed)].sort((a, b) => b.tests.length - a.tests.length);
}

/** The likeliest line is the one that failing tests run and passing ones do not, by Ochiai's measure. */
function suspectsFor(failed: readonly TestResult[], passed: ReturnType<typeof runnersIn>): Cause[] {
  const scored = [...runnersIn(failed)].map(([key, { statement, tests }]) => {
    const passing = passed.get(key)?.tests.length ?? 0;
    return { statement, tests, passing, score: tests.length / Math.sqrt(tests.length + passing) };
  });
  // Of lines that always run together, the last to be reached is in the innermost call.
  const [best] = scored.reverse().sort((a, b) => b.score - a.score);
  if (!best) return failed.map((each) => ({ tests: [each] }));
  const { statement, tests, passing } = best;
  const line = readText(statement.file).slice(0, statement.offset).split('\n').length;
  // A line that most passing tests run as well is no clue.
  const clue = passing <= tests.length ? { place: { file: statement.file, line }, passing } : {};
  return [
    { tests, ...clue },
    ...suspectsFor(
      failed.filter((each) => !tests.includes(each)),
      passed,
    ),
  ];
}

function runnersIn(
  results: readonly TestResult[],
): Map<string, { statement: Statement; tests: [TestResult, ...TestResult[]] }> {
  const runners: ReturnType<typeof runnersIn> = new Map();
  for (const test of results)
    for (const statement of test.statements ?? []) {
      const key = `${statement.offset} ${statement.file}`;
      const known = runners.get(key);
      if (!known) runners.set(key, { statement, tests: [test] });
      else if (known.tests.at(-1) !== test) known.tests.push(test);
    }
  return runners;
}
