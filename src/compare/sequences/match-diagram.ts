import type { Call } from '../../model/run.js';
import { allMessages, type Branch, type Fragment, type Message, type Step } from '../../model/sequence-diagram.js';
import { observable, type Claim } from './claims.js';
import { differenceAt, type Difference } from './difference.js';
import { entrance, redirection, type CallTest } from './endings.js';
import type { Matcher } from './matcher.js';
import { matchesOf } from './progress.js';
import { certainMessages, isOptional, routeThrough, type Waypoint } from './route.js';
import { search, type DeadEnd, type SearchResult, type Attempt } from './search.js';

/** A branch that may not happen, with those that it lies in. */
export interface Option {
  readonly fragment: Fragment;
  readonly branch: Branch;
  /** Outermost first, and ending with the branch itself. */
  readonly path: readonly Branch[];
}

/** A branch that no run enters. */
export interface Gap extends Option {
  /** What a run that gets as far as the branch does there. */
  readonly instead: Difference | undefined;
}

/** What the runs show of a diagram. */
export interface Matching {
  /** The readings that go through to the end. */
  readonly readings: readonly Attempt[];
  /** Where the code parts from the diagram: once for the diagram itself, or once for each branch that is entered. */
  readonly deadEnds: readonly DeadEnd[];
  readonly unentered: readonly Gap[];
  readonly hasGivenUp: boolean;
}

interface Task {
  readonly steps: readonly Step[];
  readonly claims: ReadonlyMap<Message, Claim>;
  readonly matchers: readonly Matcher[];
  /** Whether a claim is bound to fail, as when the code has no such operation. That counts as entering its branch. */
  readonly isHopeless: (claim: Claim) => boolean;
}

/** Matches a diagram, and then each of its branches in turn: skipping a fragment proves nothing about it. */
export function matchDiagram(task: Task): Matching {
  return new DiagramMatch(task).run();
}

class DiagramMatch {
  private readonly readings: Attempt[] = [];
  private readonly deadEnds: DeadEnd[] = [];
  private readonly met = new Set<Claim>();
  private hasGivenUp = false;

  constructor(private readonly task: Task) {}

  run(): Matching {
    const whole = this.attempt([]);
    if (whole.kind !== 'found' && whole.closest) this.deadEnds.push(whole.closest);
    const failures = whole.kind === 'found' ? this.tryBranches(this.task.steps, []) : [];
    const unentered: Gap[] = [];
    for (const [option, deadEnd] of failures) {
      if (this.isEntered(option)) this.deadEnds.push(deadEnd);
      else unentered.push({ ...option, instead: this.redirectionOf(option) ?? this.skippingOf(option, deadEnd) });
    }
    if (whole.kind === 'found') this.checkNeighbours();
    return { readings: this.readings, deadEnds: this.deadEnds, unentered, hasGivenUp: this.hasGivenUp };
  }

  private search(
    through: readonly Branch[],
    ending?: Waypoint,
    steps: readonly Step[] = this.task.steps,
  ): SearchResult {
    const outcome = search(routeThrough(steps, { claims: this.task.claims, through, ending }), this.task.matchers);
    this.hasGivenUp ||= outcome.kind === 'gave-up';
    return outcome;
  }

  private attempt(through: readonly Branch[]): SearchResult {
    const outcome = this.search(through);
    if (outcome.kind === 'found') {
      this.readings.push(outcome.reading);
      for (const { claim } of matchesOf(outcome.reading.progress)) this.met.add(claim);
    }
    return outcome;
  }

  /** The outermost branches that no run completes. */
  private tryBranches(steps: readonly Step[], outer: readonly Branch[]): [Option, DeadEnd][] {
    return fragmentsIn(steps).flatMap((fragment) =>
      fragment.branches.flatMap((branch): [Option, DeadEnd][] => {
        if (!isOptional(fragment)) return this.tryBranches(branch.steps, outer);
        const path = [...outer, branch];
        const isProved = this.claimsIn(certainMessages(branch.steps)).every((claim) => this.met.has(claim));
        const outcome = isProved ? undefined : this.attempt(path);
        if (!outcome || outcome.kind === 'found') return this.tryBranches(branch.steps, path);
        return outcome.closest ? [[{ fragment, branch, path }, outcome.closest]] : [];
      }),
    );
  }

  private isEntered({ branch, path }: Option): boolean {
    const inside = this.claimsIn(allMessages(branch.steps));
    if (inside.some(this.task.isHopeless)) return true;
    return this.readingTo(path, entrance(inside, this.unaccountedFor(inside))) !== undefined;
  }

  /** Where some run sends the first message of a branch to another object, if one does. */
  private redirectionOf({ branch, path }: Option): Difference | undefined {
    const inside = this.claimsIn(allMessages(branch.steps));
    const [claim] = inside;
    const reading = claim && this.readingTo(path, redirection(claim, this.unaccountedFor(inside)));
    if (!reading?.progress.latest) return undefined;
    const { matcher, progress } = reading;
    const { call, previous, claim: sent } = reading.progress.latest;
    if (matcher.canBe(sent.receiver, matcher.index.receiverOf(call), progress)) return undefined;
    return { kind: 'other-receiver', claim: sent, call, matcher, progress: { ...progress, latest: previous } };
  }

  /** How the closest run goes past a branch. */
  private skippingOf({ branch }: Option, deadEnd: DeadEnd): Difference | undefined {
    if (!allMessages(branch.steps).includes(deadEnd.claim.message)) return undefined;
    const difference = differenceAt(deadEnd, [...this.task.claims.values()], this.task.matchers);
    return ['not-sent', 'other-operation', 'other-sender'].includes(difference.kind) ? difference : undefined;
  }

  /** A call that another part of the diagram accounts for, such as one that two branches share, says nothing of these. */
  private unaccountedFor(inside: readonly Claim[]): CallTest {
    const accountedFor = new Set(
      [...this.readings, ...this.deadEnds].flatMap(({ matcher, progress }) =>
        matchesOf(progress).flatMap(({ claim, call }) => (inside.includes(claim) ? [] : siteOf(call, matcher))),
      ),
    );
    return (call, matcher) => !accountedFor.has(siteOf(call, matcher));
  }

  private readingTo(through: readonly Branch[], ending: Waypoint): Attempt | undefined {
    const outcome = this.search(through, ending);
    return outcome.kind === 'found' ? outcome.reading : undefined;
  }

  /**
   * Two outermost fragments with no message between them can each be matched while the other is skipped, in whichever order
   * the code has them. They are out of order if the runs have them both only the other way round.
   */
  private checkNeighbours(): void {
    const { steps } = this.task;
    const telling = steps.filter((step) => this.claimsIn(allMessages([step])).length > 0);
    for (const [index, upper] of telling.entries()) {
      const lower = telling[index + 1];
      if (upper.kind !== 'fragment' || lower?.kind !== 'fragment' || upper.operator === 'break') continue;
      const swapped = steps.map((step) => (step === upper ? lower : step === lower ? upper : step));
      for (const through of this.unprovedPairs(upper, lower)) {
        const asDrawn = this.search(through);
        if (asDrawn.kind !== 'not-found' || !asDrawn.closest) continue;
        if (this.search(through, undefined, swapped).kind === 'found') this.deadEnds.push(asDrawn.closest);
      }
    }
  }

  private unprovedPairs(upper: Fragment, lower: Fragment): Branch[][] {
    const isIn = (branch: Branch, { progress }: Attempt): boolean =>
      matchesOf(progress).some(({ claim }) => branch.steps.includes(claim.message));
    const matched = ({ branches }: Fragment): Branch[] =>
      branches.filter((branch) => this.readings.some((reading) => isIn(branch, reading)));
    const pairs = matched(upper).flatMap((one) => matched(lower).map((other) => [one, other]));
    return pairs.filter((pair) => !this.readings.some((reading) => pair.every((branch) => isIn(branch, reading))));
  }

  private claimsIn(messages: readonly Message[]): Claim[] {
    return observable(messages, this.task.claims);
  }
}

function fragmentsIn(steps: readonly Step[]): Fragment[] {
  return steps.filter((step) => step.kind === 'fragment');
}

function siteOf(call: Call, { index }: Matcher): string {
  return `${call.site?.file}:${call.site?.line} ${index.receiverOf(call)?.className}.${call.operation}`;
}
