import { LIMITS } from '../../model/limits.js';
import { remembered } from '../../model/lists.js';
import type { Claim } from './claims.js';
import type { Matcher } from './matcher.js';
import { type Progress, START } from './progress.js';
import type { Move, Waypoint } from './route.js';

/** The limit grows with the run, so that it stops only a search that is much worse than linear. */
const STEPS_FOR_EACH_EVENT = 30;

/** A reading of a diagram in one run, as far as it goes. */
export interface Attempt {
  readonly matcher: Matcher;
  readonly progress: Progress;
}

/** A reading, and the claim that it could not meet. */
export interface DeadEnd extends Attempt {
  readonly claim: Claim;
}

export type SearchResult =
  | { readonly kind: 'found'; readonly reading: Attempt }
  /** A search that gave up in some run still has the closest of the other runs. */
  | { readonly kind: 'not-found' | 'gave-up'; readonly closest: DeadEnd | undefined };

/** Looks through the runs for one that goes the whole route. Failing that, it finds the one that gets furthest. */
export function search(route: Waypoint, matchers: readonly Matcher[], start: Progress = START): SearchResult {
  let closest: DeadEnd | undefined;
  let hasGivenUp = false;
  for (const matcher of matchers) {
    const outcome = searchRun(route, matcher, start);
    if (outcome.kind === 'found') return outcome;
    if (outcome.kind === 'gave-up') hasGivenUp = true;
    else if (outcome.closest && isCloser(outcome.closest.claim, closest)) closest = outcome.closest;
  }
  return { kind: hasGivenUp ? 'gave-up' : 'not-found', closest };
}

/** Depth first, on a stack of its own, since a diagram may have more messages than the language's stack has room for. */
function searchRun(route: Waypoint, matcher: Matcher, start: Progress): SearchResult {
  const stack: Iterator<Move | undefined>[] = [[[route, start] as const].values()];
  const earliestVisits = new Map<Waypoint, Map<string, number>>();
  const mostSteps = Math.max(LIMITS.matchingSteps, STEPS_FOR_EACH_EVENT * matcher.index.run.log.length);
  let closest: DeadEnd | undefined;

  for (let steps = 0, moves = stack.at(-1); moves; steps++, moves = stack.at(-1)) {
    if (steps > mostSteps) return { kind: 'gave-up', closest: undefined };
    const { done, value: move } = moves.next() as IteratorResult<Move | undefined, undefined>;
    if (done) stack.pop();
    if (!move) continue;
    const [waypoint, progress] = move;
    if (!waypoint.onward) return { kind: 'found', reading: { matcher, progress } };

    // What failed from one point of the run fails from any later one, where fewer calls are left.
    const visits = remembered(earliestVisits, waypoint, () => new Map<string, number>());
    const key = matcher.keyOf(progress);
    if ((visits.get(key) ?? Infinity) <= progress.position) continue;
    visits.set(key, progress.position);

    if (waypoint.required && isCloser(waypoint.required, closest))
      closest = { matcher, progress, claim: waypoint.required };
    stack.push(waypoint.onward(progress, matcher)[Symbol.iterator]());
  }
  return { kind: 'not-found', closest };
}

function isCloser(claim: Claim, closest: DeadEnd | undefined): boolean {
  return claim.order > (closest?.claim.order ?? -1);
}
