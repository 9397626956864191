import { realPath } from '../files/paths.js';
import { filesUnder } from '../files/read.js';
import { asInputError } from '../files/system-error.js';
import { isNoticed, type Mutation, type Trial, type TrialOutcome } from '../model/mutation.js';
import { eventsOf } from './child/events.js';
import type { TestJob, TrialPlan } from './child/test-job.js';
import { type Host, withHost } from './host.js';
import type { RunLimits, RunOptions } from './run-options.js';
import type { Runtime } from './runtime.js';

export interface TrialOptions extends RunOptions, Pick<TrialPlan, 'needsAssertion' | 'only' | 'enoughCatchers'> {
  readonly mutations: readonly Mutation[];
}

const CODE_FILE = /(?<!\.d)\.[cm]?[jt]sx?$/;
/** Of what several files make of one mutation, the outcome that comes last here stands. */
const WEAKEST_FIRST: readonly TrialOutcome[] = ['unreached', 'missed', 'inconclusive', 'crashed', 'caught'];

/** The mutations that lie behind switches in the code, file by file and line by line. A file that cannot load has none. */
export async function mutationsIn(options: RunOptions, runtime: Runtime): Promise<Mutation[]> {
  const { Sources } = await import('./load/sources.js');
  const sources = new Sources([], options, runtime);
  const inFile = (file: string): Promise<readonly Mutation[]> =>
    sources.instrumented(realPath(file)).then(
      ({ mutations = [] }) => mutations,
      (error: unknown) => (asInputError(error) ? [] : Promise.reject(error)),
    );
  return (await Promise.all(filesUnder(options.code, CODE_FILE).map(inFile))).flat();
}

/**
 * Switches on each mutation in turn, and runs the tests that reach it and pass without it, a file at a time. With
 * `enoughCatchers`, it stops as soon as it has them, so some outcomes may be weaker than they could be.
 */
export function tryMutations(
  testFiles: readonly string[],
  {
    mutations,
    needsAssertion,
    only,
    enoughCatchers,
    seconds,
    signal,
    isThorough,
    ...options
  }: TrialOptions & RunLimits,
  runtime: Runtime,
): Promise<Trial[]> {
  return withHost('test', runtime.confinement, async (host) => {
    const { loadTests } = await import('./load/test-modules.js');
    const jobs = (await loadTests(testFiles, options, runtime)).flatMap(({ job }) => job ?? []);
    const trials = new Trials(
      host,
      { seconds, signal, isThorough },
      { needsAssertion, only, enoughCatchers },
      mutations,
    );
    // Which test gets the credit for a catch must not depend on an earlier run.
    const likelyFor = (mutation: Mutation): Trial['test'] => (needsAssertion ? undefined : runtime.noticerOf(mutation));
    const ranks = new Map<TestJob, number>();
    for (const job of jobs) {
      const promise = mutations.filter((mutation) => likelyFor(mutation)?.file === job.file).length;
      ranks.set(job, needsAssertion && jobs.length > 1 ? await trials.widthOf(job) : -promise);
    }
    // A file of property tests is slow to load and to run, and most mutations are noticed before it is needed.
    const isSlow = ({ modules }: TestJob): number => Number(modules.some(({ imports }) => 'fast-check' in imports));
    const inOrder = jobs.toSorted((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0) || isSlow(a) - isSlow(b));
    for (const job of inOrder) await trials.tryIn(job, trials.unsettled, likelyFor);
    for (const trial of trials.all) if (trial.mutation.kind === 'emptied') runtime.remember(trial);
    return trials.all;
  });
}

/** How some mutations have fared so far. */
class Trials {
  private readonly byId: Map<number, Trial>;

  constructor(
    private readonly host: Host,
    private readonly limits: RunLimits,
    private readonly plan: Omit<TrialPlan, 'mutations' | 'catchers'>,
    mutations: readonly Mutation[],
  ) {
    this.byId = new Map(mutations.map((mutation) => [mutation.id, { mutation, outcome: 'unreached' }]));
  }

  get all(): Trial[] {
    return [...this.byId.values()];
  }

  get unsettled(): Mutation[] {
    const isSettled = (trial: Trial): boolean =>
      this.plan.needsAssertion ? trial.outcome === 'caught' : isNoticed(trial);
    return this.all.filter((trial) => !isSettled(trial)).map(({ mutation }) => mutation);
  }

  /** How many mutations the broadest test of a file reaches. The narrowest files go first. */
  async widthOf(job: TestJob): Promise<number> {
    const trials = { ...this.plan, mutations: [], catchers: [] };
    const events = (await this.host.run({ ...job, trials }, this.limits)).flatMap((segment) => segment.events);
    return eventsOf('baseline', events)[0]?.width ?? 0;
  }

  async tryIn(job: TestJob, waiting: readonly Mutation[], likelyFor: (each: Mutation) => Trial['test']): Promise<void> {
    const catchers = [...new Set(this.all.flatMap(({ outcome, test }) => (outcome === 'caught' && test?.id) || []))];
    if (waiting.length === 0 || catchers.length >= (this.plan.enoughCatchers ?? Infinity)) return;
    const mutations = waiting.map((mutation) => ({ id: mutation.id, likely: likelyFor(mutation)?.name }));
    const segments = await this.host.run({ ...job, trials: { ...this.plan, mutations, catchers } }, this.limits);
    const events = segments.flatMap((segment) => segment.events);
    const tried = eventsOf('tried', events);
    for (const { mutation, outcome, test } of tried) this.note(mutation, outcome, test && { ...test, file: job.file });

    // A segment with no part had no mutation on. If that did not come to its end, the file has shown nothing.
    if (segments.some(({ part, events: own }) => !part && eventsOf('failure', own).length > 0)) {
      for (const { id } of waiting) this.note(id, 'inconclusive');
      return;
    }
    // No count sees a wait that never ends, or a want of memory. Those end the thread, and another takes over.
    const [fatal, ...rest] = waiting.slice(tried.length);
    if (!fatal || events.at(-1)?.type === 'end') return;
    this.note(fatal.id, 'crashed');
    await this.tryIn(job, rest, likelyFor);
  }

  private note(id: number, outcome: TrialOutcome, test?: Trial['test']): void {
    const before = this.byId.get(id);
    if (before && WEAKEST_FIRST.indexOf(outcome) > WEAKEST_FIRST.indexOf(before.outcome))
      this.byId.set(id, { mutation: before.mutation, outcome, test });
  }
}
