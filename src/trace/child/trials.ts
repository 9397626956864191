// Tries planted faults one at a time, each against only the tests that reach it. Every attempt loads the modules
// afresh, so nothing that a fault has spoilt is left for the next.
import type { FaultOutcome, TestName } from '../../model/planted-fault.js';
import type { Journal } from './journal.js';
import type { TrialPlan } from './test-job.js';
import type { Attempt, FileRun, TestRun } from './trial-runner.js';

/** A fault has made a loop endless when a test takes this many times the steps that its whole file took without it. */
const STEPS_FACTOR = 10;
const SPARE_STEPS = 10_000;

interface Result {
  readonly outcome: FaultOutcome;
  readonly test?: TestName;
}

export class Trials {
  private readonly baselines = new Map<string, FileRun>();
  private readonly standsAlone = new Map<TestRun, boolean>();

  constructor(
    private readonly plan: TrialPlan,
    private readonly run: (attempt: Attempt) => Promise<FileRun>,
  ) {}

  async tryAll(given: readonly string[], journal: Journal): Promise<void> {
    const files = this.plan.needsAssertion ? await this.narrowestFirst(given) : given;
    const catchers = new Set(this.plan.catchers);
    for (const { id, likely } of this.plan.faults) {
      if (catchers.size >= (this.plan.enoughCatchers ?? Infinity)) return;
      const result = await this.tryFault(id, files, likely);
      journal.write({ type: 'tried', fault: id, ...result });
      if (result.outcome === 'caught' && result.test) catchers.add(result.test.id);
    }
  }

  private async tryFault(fault: number, files: readonly string[], likely?: TestName): Promise<Result> {
    const isSettled = ({ outcome }: Result): boolean =>
      outcome === 'caught' || (outcome === 'crashed' && !this.plan.needsAssertion);
    if (likely && files.includes(likely.file)) {
      const result = await this.tryIn(likely.file, fault, ({ name }) => name === likely.name);
      if (isSettled(result)) return result;
    }
    let best: Result = { outcome: 'unreached' };
    for (const file of files) {
      const result = await this.tryIn(file, fault, () => true);
      if (isSettled(result)) return result;
      if (result.outcome !== 'unreached' && best.outcome !== 'crashed') best = result;
    }
    return best;
  }

  private async tryIn(file: string, fault: number, isWanted: (test: TestRun) => boolean): Promise<Result> {
    const baseline = await this.baselineOf(file);
    const reaching = this.candidatesIn(baseline).filter((test) => test.reached.has(fault) && isWanted(test));
    if (reaching.length === 0) return { outcome: 'unreached' };
    const attempt = { file, fault, mostSteps: baseline.steps * STEPS_FACTOR + SPARE_STEPS };
    const failureIn = ({ tests }: FileRun, outcome: TestRun['outcome']): TestRun | undefined =>
      reaching.find(({ id }) => tests.some((test) => test.id === id && test.outcome === outcome));
    const blamedIn = (run: FileRun): TestRun | undefined => failureIn(run, 'caught') ?? failureIn(run, 'crashed');

    const tests = new Set(reaching.map(({ id }) => id));
    let run = await this.run({ ...attempt, tests, stopsAtFailure: !this.plan.needsAssertion });
    let blamed = blamedIn(run);
    // A test that needs what an earlier one left behind would fail by itself with no fault at all.
    if (blamed && !(await this.passesAlone(file, blamed))) blamed = blamedIn((run = await this.run(attempt)));
    if (!blamed) return { outcome: run.hasCrashed ? 'crashed' : 'missed' };
    return {
      outcome: failureIn(run, 'caught') ? 'caught' : 'crashed',
      test: { id: blamed.id, file, name: blamed.name },
    };
  }

  /** The tests that may be credited, the narrowest first, so that one broad test does not take the credit of many. */
  private candidatesIn({ tests }: FileRun): TestRun[] {
    const { only } = this.plan;
    return tests
      .filter(({ outcome }) => outcome === 'passed')
      .filter(({ name }) => !only || only.includes(name))
      .sort((a, b) => a.reached.size - b.reached.size);
  }

  private async narrowestFirst(files: readonly string[]): Promise<string[]> {
    const widths = new Map<string, number>();
    for (const file of files)
      widths.set(file, this.candidatesIn(await this.baselineOf(file)).at(-1)?.reached.size ?? 0);
    return files.toSorted((a, b) => (widths.get(a) ?? 0) - (widths.get(b) ?? 0));
  }

  private async baselineOf(file: string): Promise<FileRun> {
    const baseline = this.baselines.get(file) ?? (await this.run({ file }));
    this.baselines.set(file, baseline);
    return baseline;
  }

  private async passesAlone(file: string, test: TestRun): Promise<boolean> {
    const passes =
      this.standsAlone.get(test) ??
      (this.baselines.get(file)?.tests[0] === test ||
        (await this.run({ file, tests: new Set([test.id]) })).tests[0]?.outcome === 'passed');
    this.standsAlone.set(test, passes);
    return passes;
  }
}
