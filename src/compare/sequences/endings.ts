// Ways to end a route at a branch that no run completes, to learn what the runs do there.
import type { Call } from '../../model/run.js';
import { isCallOf, type Claim } from './claims.js';
import type { Matcher } from './matcher.js';
import { framesOf, matchesOf } from './progress.js';
import { END, type Waypoint } from './route.js';

export type CallTest = (call: Call, matcher: Matcher) => boolean;

/** Ends the route at any one of a branch's messages, even one that is sent out of order. */
export function entrance(inside: readonly Claim[], counts: CallTest): Waypoint {
  return {
    *onward(progress, matcher) {
      const matches = matchesOf(progress);
      const opening = matches.findLast(({ claim }) => claim.sender.className === undefined)?.call;
      const scene = opening ?? (matches[0] && matcher.index.originOf(matches[0].call));
      for (const claim of inside) {
        const { sender } = claim;
        const limit = scene && sender.className !== undefined ? matcher.index.endOf(scene) : Infinity;
        // Out of order, the message may lie in a call of its sender's that has already ended.
        const ended = matches.filter((match) => match.claim.receiver === sender).slice(-1);
        const frames = new Map(progress.frames).set(sender.id, [...ended, ...framesOf(sender.id, progress)]);
        for (const made of matcher.attempts(
          { ...claim, within: undefined },
          { ...progress, frames, pass: [] },
          scene?.id ?? -1,
          limit,
        )) {
          yield made?.latest && counts(made.latest.call, matcher) ? [END, made] : undefined;
        }
      }
    },
  };
}

/** Ends the route where a message's sender goes on to make the call, whoever receives it. That call is the last match. */
export function redirection(claim: Claim, counts: CallTest): Waypoint {
  return {
    *onward(progress, matcher) {
      for (const frame of matcher.framesFor(claim, progress)) {
        for (const call of frame.call ? matcher.index.sentDuring(frame.call) : []) {
          const isIt = call.id > progress.position && isCallOf(claim, call) && counts(call, matcher);
          yield isIt ? [END, { ...progress, latest: { claim, call, previous: progress.latest } }] : undefined;
        }
      }
    },
  };
}
