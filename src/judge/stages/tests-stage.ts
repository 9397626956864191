import { type Chapter, goalsOf } from '../../course/chapter.js';
import { type Finding, isError } from '../../model/finding.js';
import { distinctBy } from '../../model/lists.js';
import { diffOf, type Trial } from '../../model/mutation.js';
import { placeOf } from '../../model/place.js';
import { type Shortfall, type Stage, stage, startOf, toDo } from '../../model/stage.js';
import type { TestResult } from '../../model/test-result.js';
import { counted } from '../../model/words.js';
import type { Evidence } from '../evidence.js';
import { stubFindings } from './stub-findings.js';
import { droppedTests, ownTestsAmong } from './supplied-tests.js';
import { testFindings, testSummary } from './test-findings.js';

/** Do the tests in the student's folder run and pass, and has the student written those that the chapter asks for? */
export function testsStage(evidence: Evidence): Stage {
  const { code, own: results } = evidence;
  const stubs = stubFindings(
    results.flatMap((result) => result.stubs),
    code.diagram,
  );
  const summary = results.length > 0 ? testSummary(results) : 'no unit tests were found, and none ran';
  const findings = testFindings(results);
  // After a failure, such as a file that does not load, there is no telling which tests are really gone.
  const dropped = findings.some(isError) ? [] : droppedTests(evidence);
  const unrun = dropped.length > 0 ? dropped : allSkipped(results);
  return stage('tests', summary, findings, [...unrun, ...stillToWrite(evidence), ...stubs]);
}

function allSkipped(results: readonly TestResult[]): Finding[] {
  const [first] = results;
  if (!first || results.some(({ status }) => status !== 'not-run')) return [];
  return [toDo(first, 'skipped-tests', 'Every test is skipped, so none ran.', 'Remove any .skip or .todo.')];
}

/** How many tests of their own the student is to write. */
export function testsWanted(chapter: Chapter): number {
  return Math.max(0, ...goalsOf(chapter, 'own-tests').map(({ atLeast }) => atLeast));
}

function stillToWrite({ submission: { chapter, tests }, own, chapterTests }: Evidence): Finding[] {
  return goalsOf(chapter, 'own-tests').flatMap(({ kind, atLeast, why }) => {
    const written = ownTestsAmong(own, chapterTests).length;
    if (written >= atLeast) return [];
    const message = `You have written ${written} of the ${counted(atLeast, 'test')} that this chapter asks for.`;
    const fix = `${why}\nA test counts if it is your own, and one of its assertions catches a fault in your code that no other catches first.`;
    return [toDo(startOf(tests), kind, message, fix)];
  });
}

/** A test counts when one of its assertions is the first to catch some mutation. The narrowest tests go first. */
export function goalOfCatching(
  { submission, own: results, chapterTests }: Evidence,
  trials: readonly Trial[],
): Shortfall[] {
  const { chapter, tests } = submission;
  const goal = goalsOf(chapter, 'own-tests').find(({ atLeast }) => atLeast === testsWanted(chapter));
  if (!goal) return [];
  const own = ownTestsAmong(results, chapterTests);
  const catchers = distinctBy(
    trials.flatMap(({ outcome, test }) => (outcome === 'caught' && test ? test : [])),
    ({ id }) => id,
  );
  if (catchers.length >= goal.atLeast) return [];
  const spare = own.find(({ name }) => !catchers.some((test) => test.name === name)) ?? own.at(-1);
  const why =
    catchers.length > 0
      ? 'catches no fault that your other tests do not catch'
      : 'has no assertion that fails when a fault is planted in your code';
  const message = `${catchers.length} of the ${counted(goal.atLeast, 'test')} that this chapter asks for can be counted. "${spare?.name}" ${why}.`;
  const fix = `${goal.why}\nWhich mistake in your code should make this test fail? Assert the value that the rules give.`;
  const missed =
    trials.find(({ outcome }) => outcome === 'missed') ?? trials.find(({ outcome }) => outcome !== 'caught');
  const evidence = [
    ...(spare ? [{ ...placeOf(spare), label: 'test', text: '' }] : []),
    ...(missed ? [{ ...placeOf(missed.mutation), label: 'uncaught', text: diffOf(missed.mutation).join('\n') }] : []),
  ];
  const finding = { ...toDo(spare ?? startOf(tests), goal.kind, message, fix), evidence };
  const isInconclusive = trials.some(({ outcome }) => outcome === 'inconclusive');
  return [{ stage: 'tests', finding, counts: { right: catchers.length, total: goal.atLeast }, isInconclusive }];
}
