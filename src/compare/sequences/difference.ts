import { isNearMiss } from '../../model/names.js';
import { allCalls, type Call } from '../../model/run.js';
import { isCallOf, type Claim } from './claims.js';
import { matchesOf } from './progress.js';
import type { DeadEnd } from './search.js';

/** What the code did where a claim was not met. */
export type Difference =
  | { readonly kind: 'order' | 'other-receiver' | 'other-sender' | 'other-operation'; readonly call: Call }
  /** `frame` is the call that the message is drawn inside, and `call` what that did next. */
  | { readonly kind: 'not-sent'; readonly frame: Call | undefined; readonly call?: Call }
  /** Nothing in the runs so much as starts the diagram. */
  | { readonly kind: 'never-called'; readonly call?: undefined };

/** The likeliest account of a dead end. `claims` are all the diagram's: a call that one of them names is no surprise. */
export function differenceAt({ claim, progress, matcher }: DeadEnd, claims: readonly Claim[]): Difference {
  const { index } = matcher;
  const matches = matchesOf(progress);
  const used = new Set(matches.map(({ call }) => call));
  const frames = matcher.framesFor(claim, progress).map(({ call }) => call);
  const received = matches.findLast((match) => match.claim.receiver === claim.sender)?.call;
  // A frame that has ended is gone from the progress, but it is still where the message belongs.
  const frame = frames.length > 0 ? frames.at(-1) : received;
  const scene = frame ?? matches[0]?.call;
  const isBySender = (call: Call): boolean =>
    claim.sender.className === undefined
      ? !index.senderOf(call) || !scene
      : matcher.canBe(claim.sender, index.senderOf(call), progress);
  const isToReceiver = (call: Call): boolean => matcher.canBe(claim.receiver, index.receiverOf(call), progress);
  const isIt = (call: Call): boolean => isCallOf(claim, call);

  const around = allCalls(frame ? frame.calls : index.run.calls).filter(
    (call) => !used.has(call) && index.receiverOf(call),
  );
  const sent = frame
    ? index.sentDuring(frame).filter((call) => !used.has(call) && index.receiverOf(call))
    : around.filter(isBySender);
  const later = sent.filter(({ id }) => id > progress.position);
  const undrawn = later.filter((call) => isToReceiver(call) && !claims.some((other) => isCallOf(other, call)));

  const misplaced = scene && sent.find((call) => isIt(call) && isToReceiver(call));
  if (misplaced) return { kind: 'order', call: misplaced };
  const misspelt = undrawn.find(({ operation }) => isNearMiss(operation, claim.codeName));
  if (misspelt) return { kind: 'other-operation', call: misspelt };
  const isDrawnLater = (call: Call): boolean =>
    claims
      .slice(claim.order + 1)
      .some((other) => isCallOf(other, call) && matcher.canBe(other.receiver, index.receiverOf(call), progress));
  const redirected = later.find((call) => isIt(call) && !isDrawnLater(call));
  if (redirected && (scene || claim.sender.className)) return { kind: 'other-receiver', call: redirected };
  const delegated = around.find((call) => isIt(call) && isToReceiver(call));
  if (delegated) return { kind: 'other-sender', call: delegated };
  if (!scene) return { kind: 'never-called' };
  const replacement = frame && claim.sender !== claim.receiver ? undrawn[0] : undefined;
  return replacement
    ? { kind: 'other-operation', call: replacement }
    : { kind: 'not-sent', frame, call: frame && later[0] };
}
