import { filesUnder } from '../../files/read.js';
import { type Finding, isError } from '../../model/finding.js';
import { distinctBy } from '../../model/group-by.js';
import { placeOf } from '../../model/place.js';
import { diffOf, slipsAmong } from '../../model/planted-fault.js';
import type { TestResult } from '../../model/test-result.js';
import { counted } from '../../model/words.js';
import { TEST_FILE } from '../../trace/run-options.js';
import { runOptionsOf, type Submission } from '../submission.js';
import { goalsOf } from '../chapter/chapter.js';
import type { Reading } from '../examine.js';
import { type Shortfall, type Stage, stage, startOf, toDo } from './stage.js';
import { stubFindings } from './stub-findings.js';
import { droppedTests, ownTestsAmong, suppliedBy } from './supplied-tests.js';
import { testFindings, testSummary } from './test-findings.js';

/** Do the tests in the student's folder run and pass, and has the student written those that the chapter asks for? */
export function testsStage(reading: Reading, results: readonly TestResult[]): Stage {
  const { submission, code } = reading;
  const stubs = stubFindings(
    results.flatMap((result) => result.stubs),
    code.diagram,
  );
  const summary = results.length > 0 ? testSummary(results) : 'no unit tests were found, and none ran';
  const findings = testFindings(results);
  // After a failure, such as a file that does not load, there is no telling which tests are really gone.
  const dropped = findings.some(isError) ? [] : droppedTests(reading, results);
  const unrun = dropped.length > 0 ? dropped : allSkipped(results);
  return stage('tests', summary, findings, [...unrun, ...stillToWrite(submission, results), ...stubs]);
}

function allSkipped(results: readonly TestResult[]): Finding[] {
  const [first] = results;
  if (!first || results.some(({ status }) => status !== 'not-run')) return [];
  return [toDo(first, 'skipped-tests', 'Every test is skipped, so none ran.', 'Remove any .skip or .todo.')];
}

function stillToWrite({ chapter, side, tests }: Submission, results: readonly TestResult[]): Finding[] {
  return goalsOf(chapter, 'own-tests').flatMap(({ kind, atLeast, why }) => {
    const written = ownTestsAmong(results, side === 'work' ? suppliedBy(chapter) : []).length;
    if (written >= atLeast) return [];
    const message = `You have written ${written} of the ${counted(atLeast, 'test')} that this chapter asks for.`;
    const fix = `${why}\nA test counts if it is your own, and one of its assertions catches a fault in your code that no other catches first.`;
    return [toDo(startOf(tests), kind, message, fix)];
  });
}

/** A test counts when one of its assertions is the first to catch some planted fault. The narrowest tests go first. */
export async function goalsOfCatching(
  { pipeline, submission }: Reading,
  results: readonly TestResult[],
): Promise<Shortfall[]> {
  const { chapter, side, tests } = submission;
  const [goal] = goalsOf(chapter, 'own-tests').sort((a, b) => b.atLeast - a.atLeast);
  if (!goal) return [];
  const own = ownTestsAmong(results, side === 'work' ? suppliedBy(chapter) : []);
  const options = runOptionsOf(submission);
  const trials = await pipeline.trials(filesUnder(tests, TEST_FILE), {
    ...options,
    faults: slipsAmong(await pipeline.faults(options)),
    needsAssertion: true,
    only: own.map(({ name }) => name),
    enoughCatchers: goal.atLeast,
  });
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
    ...(missed ? [{ ...placeOf(missed.fault), label: 'uncaught', text: diffOf(missed.fault).join('\n') }] : []),
  ];
  const finding = { ...toDo(spare ?? startOf(tests), goal.kind, message, fix), evidence };
  return [{ stage: 'tests', finding, counts: { right: catchers.length, total: goal.atLeast } }];
}
