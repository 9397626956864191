// Tries mutations one at a time, each against only the tests of one file that reach it. Every attempt loads the
// modules afresh, so nothing that a mutation has spoilt in them is left for the next.
import type { EventOf } from './events.js';
import type { TrialPlan } from './test-job.js';
import { journal } from './thread.js';
import type { Attempt, FileRun, TestRun } from './trial-runner.js';

/** A mutation has made a loop endless when a test takes this many times the steps that its whole file took without it. */
const STEPS_FACTOR = 10;
const SPARE_STEPS = 50_000;

type Result = Pick<EventOf<'tried'>, 'outcome' | 'test'>;

export async function tryMutations(plan: TrialPlan, run: (attempt: Attempt) => Promise<FileRun>): Promise<void> {
  const baseline = await run({});
  // The narrowest go first, so that one broad test does not take the credit of many.
  const candidates = baseline.tests
    .filter(({ outcome, name }) => outcome === 'passed' && (plan.only?.includes(name) ?? true))
    .sort((a, b) => a.reached.size - b.reached.size);
  journal.write({ type: 'baseline', width: candidates.at(-1)?.reached.size ?? 0 });

  const standsAlone = new Map<TestRun | undefined, boolean>([[baseline.tests[0], true]]);
  const passesAlone = async (test: TestRun): Promise<boolean> => {
    const passes = standsAlone.get(test) ?? (await run({ tests: new Set([test.id]) })).tests[0]?.outcome === 'passed';
    standsAlone.set(test, passes);
    return passes;
  };

  const tryAgainst = async (mutation: number, reaching: readonly TestRun[]): Promise<Result> => {
    if (reaching.length === 0) return { outcome: 'unreached' };
    const attempt = { mutation, mostSteps: baseline.steps * STEPS_FACTOR + SPARE_STEPS };
    const firstThat = ({ tests }: FileRun, outcome: TestRun['outcome']): TestRun | undefined =>
      reaching.find(({ id }) => tests.some((test) => test.id === id && test.outcome === outcome));
    const blamedIn = (each: FileRun): TestRun | undefined => firstThat(each, 'caught') ?? firstThat(each, 'crashed');

    const tests = new Set(reaching.map(({ id }) => id));
    let result = await run({ ...attempt, tests, stopsAtFailure: !plan.needsAssertion });
    let blamed = blamedIn(result);
    // A test that needs what an earlier one left behind would fail by itself with no mutation at all.
    if (blamed && !(await passesAlone(blamed))) blamed = blamedIn((result = await run(attempt)));
    if (!blamed) return { outcome: result.hasCrashed && !baseline.hasCrashed ? 'crashed' : 'missed' };
    return { outcome: firstThat(result, 'caught') ? 'caught' : 'crashed', test: { id: blamed.id, name: blamed.name } };
  };

  const catchers = new Set(plan.catchers);
  for (const { id, likely } of plan.mutations) {
    if (catchers.size >= (plan.enoughCatchers ?? Infinity)) return;
    const reaching = candidates.filter(({ reached }) => reached.has(id));
    const first = await tryAgainst(
      id,
      reaching.filter(({ name }) => name === likely),
    );
    const result = first.test ? first : await tryAgainst(id, reaching);
    journal.write({ type: 'tried', mutation: id, ...result });
    if (result.outcome === 'caught' && result.test) catchers.add(result.test.id);
  }
}
