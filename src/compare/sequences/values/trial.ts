// A search for a reading of a diagram in which some claims about values are true as well.
import { groupBy } from '../../../model/lists.js';
import type { Branch, Fragment } from '../../../model/sequence-diagram.js';
import { HELD, type Outcome } from '../../claims/result.js';
import type { Claim } from '../claims.js';
import type { Matcher } from '../matcher.js';
import { matchesOf, type Progress } from '../progress.js';
import { routeThrough, type Stop, type Waypoint } from '../route.js';
import type { Drawing, ValueClaim } from './value-claim.js';

export interface Trial {
  readonly through: readonly Branch[];
  readonly around?: Fragment;
  readonly isThrowing?: boolean;
  /** It must match one of these, if there are any. To pass through a branch without a message proves nothing. */
  readonly entering?: readonly Claim[];
  /** A reading ends where one of these is false. */
  readonly required: readonly ValueClaim[];
  /** These may be false: a reading only notes what becomes of them. */
  readonly watched?: readonly ValueClaim[];
  /** A reading ends where this one does not hold. It is among the required. */
  readonly proved?: ValueClaim;
  /** A reading ends where this one is not false. */
  readonly refuted?: ValueClaim;
}

/** A reading, with the claims that it has passed. */
interface Tested extends Progress {
  readonly outcomes?: ReadonlyMap<ValueClaim, Outcome>;
  readonly waiting?: readonly { readonly claim: ValueClaim; readonly here: Progress }[];
}

export function outcomesOf(progress: Tested): ReadonlyMap<ValueClaim, Outcome> {
  return progress.outcomes ?? new Map();
}

export function routeFor(trial: Trial, drawing: Drawing): Waypoint {
  const { through, around, isThrowing, entering = [], required, watched = [], proved, refuted } = trial;
  const binding = new Set([...required, ...(refuted ? [refuted] : [])]);
  const byStop = groupBy([...binding, ...watched], ({ at }) => at);
  // Two readings differ, for the search, if a name has another value in them, or a reply answers another call.
  const remembered = drawing.names.definersOf([...binding].flatMap(({ uses = [] }) => uses));
  for (const [reply, call] of drawing.names.answered) if (byStop.has(reply)) remembered.add(call);

  const visit = (at: Stop, now: Tested, matcher: Matcher): Tested | undefined => {
    const asked = [...(now.waiting ?? []), ...(byStop.get(at) ?? []).map((claim) => ({ claim, here: now }))];
    // Listing them at every stop would take time as the square of the diagram's length.
    const matches = entering.length > 0 || remembered.size > 0 ? matchesOf(now) : [];
    const hasEntered = entering.length === 0 || matches.some(({ claim }) => entering.includes(claim));
    if (at === 'end' && !hasEntered) return undefined;
    const judged = new Map<ValueClaim, Outcome>();
    for (const { claim, here } of asked) {
      const outcome = claim.judge({ matcher, run: matcher.index.run, here, now, isEnd: at === 'end' });
      if (outcome && binding.has(claim) && (outcome.kind === 'false') !== (claim === refuted)) return undefined;
      if (outcome && claim === proved && outcome !== HELD) return undefined;
      if (outcome) judged.set(claim, outcome);
    }
    const outcomes = judged.size > 0 ? new Map([...outcomesOf(now), ...judged]) : outcomesOf(now);
    const waiting = asked.filter(({ claim }) => !outcomes.has(claim));
    const calls = matches.flatMap(({ claim, call }) => (remembered.has(claim.message) ? call.id : []));
    const pending = waiting.flatMap(({ claim, here }) => (binding.has(claim) ? here.position : []));
    return { ...now, outcomes, waiting, key: `${calls};${pending};${hasEntered}` };
  };
  return routeThrough(drawing.diagram.steps, { claims: drawing.claims, through, around, isThrowing, visit });
}
