// Questions that are answered by emptying an operation, and running the chapter's tests.
import { bulksIn } from '../code/bulk.js';
import { acceptanceOptionsOf, runOptionsOf } from '../course/submission.js';
import type { Evidence } from '../judge/evidence.js';
import type { Pipeline } from '../judge/gather/pipeline.js';
import { groupBy, remembered } from '../model/lists.js';
import { isNoticed } from '../model/mutation.js';
import { placeOf } from '../model/place.js';
import type { TestResult } from '../model/test-result.js';
import type { Chance } from './chance.js';
import { doesWork, type Draft, isOwn, type Material } from './question.js';

const WRONG_OPTIONS = 5;
const MOST_TRIED = 3;

export async function breakages(
  pipeline: Pipeline,
  { submission, acceptance }: Evidence,
  material: Material,
  chance: Chance,
  wanted: number,
): Promise<Draft[]> {
  const passed = acceptance.filter(({ status }) => status === 'passed');
  const working = new Set(
    material.calls.filter(({ call }) => doesWork(call) && isOwn(call.owner, material)).map(({ call }) => call.subject),
  );
  const subjects = new Map<string, string[]>();
  const ran = new Map(passed.map((test) => [test, subjectsRunBy(test, subjects)]));
  const testsOf = (subject: string, hasRun: boolean): TestResult[] =>
    passed.filter((test) => ran.get(test)?.includes(subject) === hasRun);
  const operations = (await pipeline.mutations(runOptionsOf(submission))).filter(
    ({ kind, subject, size, isInner }) =>
      kind === 'emptied' &&
      size &&
      !isInner &&
      working.has(subject) &&
      testsOf(subject, true)[0] &&
      testsOf(subject, false).length >= WRONG_OPTIONS,
  );

  const drafts: Draft[] = [];
  for (const mutation of chance.shuffled(operations).slice(0, wanted * MOST_TRIED)) {
    if (drafts.length >= wanted) break;
    const outcomeOf = async (tests: readonly TestResult[]): Promise<boolean | undefined> => {
      const options = {
        ...acceptanceOptionsOf(submission),
        mutations: [mutation],
        only: tests.map(({ name }) => name),
      };
      const [trial] = await pipeline.trials([...new Set(tests.map(({ file }) => file))], options);
      return trial && trial.outcome !== 'inconclusive' ? isNoticed(trial) : undefined;
    };
    const [right] = chance.shuffled(testsOf(mutation.subject, true));
    const unreaching = chance.shuffled(testsOf(mutation.subject, false));
    // Tests from the same file look alike, so their titles give less away.
    const wrong = unreaching
      .toSorted((a, b) => Number(b.file === right?.file) - Number(a.file === right?.file))
      .slice(0, WRONG_OPTIONS);
    if (!right || (await outcomeOf([right])) !== true || (await outcomeOf(wrong)) !== false) continue;
    drafts.push({
      kind: 'what-breaks',
      question: `If ${mutation.subject} did nothing, and returned undefined, which of these tests would fail?`,
      right: right.name,
      wrong: wrong.map(({ name }) => name),
      why: `This was tried. That test needs ${mutation.subject}, and the others never run it.`,
      ...placeOf(mutation),
    });
  }
  return drafts;
}

function subjectsRunBy({ statements = [] }: TestResult, known: Map<string, string[]>): string[] {
  return [...groupBy(statements, ({ file }) => file)].flatMap(([file, own]) => {
    const offsets = own.map(({ offset }) => offset);
    return remembered(known, `${offsets.toSorted()} ${file}`, () =>
      bulksIn(file, new Set(offsets)).map(({ subject }) => subject),
    );
  });
}
