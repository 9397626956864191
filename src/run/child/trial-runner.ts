// Vitest's runner, made to run some tests of a file with one mutation switched on.
import { type RunnerTask, type RunnerTestSuite, TestRunner, vi } from 'vitest';
import { testFailureOf } from './test-failure.js';
import { journal, probe } from './thread.js';

/** What to do in one run of a file. With no `tests`, all are run. */
export interface Attempt {
  readonly mutation?: number;
  readonly tests?: ReadonlySet<string>;
  /** Whether to run no more tests once one has failed. */
  readonly stopsAtFailure?: boolean;
  /** How many steps the loading, each hook or each test may take. */
  readonly mostSteps?: number;
}

export interface TestRun {
  readonly id: string;
  readonly name: string;
  readonly outcome: 'passed' | 'caught' | 'crashed';
  /** With no mutation on: the mutations that it, its groups' hooks or the loading of its file reached. */
  readonly reached: ReadonlySet<number>;
  readonly steps: number;
}

export interface FileRun {
  readonly tests: TestRun[];
  /** Whether something failed outside any test. */
  hasCrashed: boolean;
  /** The steps of it all. */
  steps: number;
}

let attempt: Attempt = {};
let result: FileRun = { tests: [], hasCrashed: false, steps: 0 };
let shared = new Set<number>();

/** @param runFile Has Vitest load the file afresh and run it. */
export async function runAttempt(file: string, next: Attempt, runFile: () => Promise<void>): Promise<FileRun> {
  attempt = next;
  result = { tests: [], hasCrashed: false, steps: 0 };
  shared = new Set();
  probe.begin(file, next.mutation?.toString());
  // A mutation that makes a loop endless only crashes its test. Without one, the parent must hear of it.
  probe.onLimit = (failure) => next.mutation ?? journal.write({ type: 'failure', ...failure });
  probe.switches.on = next.mutation ?? 0;
  countFrom(shared);
  await runFile();
  countFrom(shared);
  vi.useRealTimers().unstubAllGlobals().unstubAllEnvs();
  return result;
}

export function reportCrash(): void {
  result.hasCrashed = true;
}

export class TrialRunner extends TestRunner {
  override async onBeforeRunSuite(suite: RunnerTestSuite): Promise<void> {
    if (suite.result?.state === 'fail') reportCrash();
    await super.onBeforeRunSuite(suite);
  }

  override async onAfterRunSuite(suite: RunnerTestSuite): Promise<void> {
    if (suite.result?.errors?.length) reportCrash();
    await super.onAfterRunSuite(suite);
  }

  override async onBeforeRunTask(test: RunnerTask): Promise<void> {
    const isSettled = attempt.stopsAtFailure && result.tests.some(({ outcome }) => outcome !== 'passed');
    if (isSettled || attempt.tests?.has(test.id) === false) test.mode = 'skip';
    // Concurrent tests overlap, so what one reaches is put down to them all.
    else if (test.mode === 'run') countFrom(test.concurrent ? shared : new Set(shared));
    await super.onBeforeRunTask(test);
  }

  override onAfterRunTask(test: RunnerTask): void {
    super.onAfterRunTask(test);
    const [error] = test.result?.errors ?? [];
    // A test of `toThrow` turns the stopping of an endless loop into a failed assertion.
    const isCatch = error && !probe.isPastLimit && testFailureOf(error, probe.origins).kind === 'assertion';
    const outcome = !error ? 'passed' : isCatch ? 'caught' : 'crashed';
    const reached = probe.switches.reached ?? shared;
    result.tests.push({ id: test.id, name: nameOf(test), outcome, reached, steps: countFrom(shared) });
  }
}

/** Starts the count of steps, the limits and the dice afresh, and gives the steps since it last did. */
function countFrom(reached: Set<number>): number {
  const { steps } = probe;
  result.steps += steps;
  probe.restartLimits(attempt.mostSteps);
  // A loop that one mutation made endless says nothing of the next.
  probe.endlessLoops = [];
  probe.switches.reached = attempt.mutation ? undefined : reached;
  if (!vi.isMockFunction(Math.random)) Math.random = seededRandom();
  return steps;
}

/** Lehmer's generator. Code that throws dice must throw the same ones with a mutation as without it. */
function seededRandom(): () => number {
  const modulus = 2 ** 31 - 1;
  let state = 20_260_101;
  return () => (state = (state * 48_271) % modulus) / modulus;
}

function nameOf({ name, suite }: RunnerTask): string {
  return suite ? `${nameOf(suite)} › ${name}` : name;
}
