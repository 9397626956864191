import { isNearMiss } from '../../model/names.js';
import { allCalls, type Call } from '../../model/run.js';
import { isCallOf, type Claim } from './claims.js';
import type { Matcher } from './matcher.js';
import { matchesOf, START } from './progress.js';
import type { DeadEnd } from './search.js';

/** What the code did where a claim was not met. */
export type Difference = DeadEnd &
  (
    | { readonly kind: 'order' | 'other-receiver' | 'other-sender' | 'other-operation'; readonly call: Call }
    /** `frame` is the call that the message is drawn inside, and `call` what that did next. */
    | { readonly kind: 'not-sent'; readonly frame: Call | undefined; readonly call: Call | undefined }
    /** Nothing in the runs so much as starts the diagram. */
    | { readonly kind: 'never-called' }
  );

/** The likeliest account of a dead end. `claims` are all the diagram's: a call that one of them names is no surprise. */
export function differenceAt(deadEnd: DeadEnd, claims: readonly Claim[], matchers: readonly Matcher[]): Difference {
  return deadEnd.progress.latest ? underWay(deadEnd, claims) : atTheStart(deadEnd, matchers);
}

/** Whether the code sends the message to an object of the right class, but not to the one that its lifeline is. */
export function goesToTwin(difference: Difference): boolean {
  const { claim, matcher } = difference;
  return (
    difference.kind === 'other-receiver' &&
    difference.call.kind !== 'constructor' &&
    matcher.canBe(claim.receiver, matcher.index.receiverOf(difference.call), START)
  );
}

/** No run is closer than another, so the call is looked for in all of them. */
function atTheStart(deadEnd: DeadEnd, matchers: readonly Matcher[]): Difference {
  const { claim, progress } = deadEnd;
  for (const matcher of matchers) {
    const isIt = (call: Call): boolean =>
      isCallOf(claim, call) && matcher.canBe(claim.receiver, matcher.index.receiverOf(call), progress);
    const call = allCalls(matcher.index.run.calls).find(isIt);
    if (call) return { ...deadEnd, matcher, kind: 'other-sender', call };
  }
  return { ...deadEnd, kind: 'never-called' };
}

function underWay(deadEnd: DeadEnd, claims: readonly Claim[]): Difference {
  const { claim, progress, matcher } = deadEnd;
  const { index } = matcher;
  const matches = matchesOf(progress);
  const open = matcher.framesFor(claim, progress).at(-1);
  // A frame that has ended is gone from the progress, but it is still where the message belongs.
  const opens = (other: Claim): boolean =>
    claim.within ? other.message === claim.within : other.receiver === claim.sender;
  const frame = (open ?? matches.findLast((match) => opens(match.claim)))?.call;

  const used = new Set(matches.map(({ call }) => call));
  const isUnused = (call: Call): boolean => call.receiver !== undefined && !used.has(call);
  const isBySender = (call: Call): boolean =>
    claim.sender.className === undefined
      ? !index.senderOf(call)
      : matcher.canBe(claim.sender, index.senderOf(call), progress);
  const goesTo = ({ receiver }: Claim, call: Call): boolean =>
    matcher.canBe(receiver, index.receiverOf(call), progress);
  const meets = (other: Claim, call: Call): boolean => isCallOf(other, call) && goesTo(other, call);
  const isDrawnBelow = (call: Call): boolean => claims.slice(claim.order + 1).some((other) => meets(other, call));

  const around = allCalls((frame ?? index.run).calls).filter(isUnused);
  const sent = frame ? index.sentDuring(frame).filter(isUnused) : around.filter(isBySender);
  const later = sent.filter(({ id }) => id > progress.position);
  // What a drawn self-call does inside itself is its own business, and stands in for nothing that is drawn after it.
  const isInsideDrawn = (call: Call): boolean => {
    let outer = index.parentOf(call);
    while (outer && outer !== frame && !used.has(outer)) outer = index.parentOf(outer);
    return outer !== frame;
  };
  const undrawn = later.filter((call) => goesTo(claim, call) && !claims.some((other) => isCallOf(other, call)));
  const nextDrawn = later.find(isDrawnBelow)?.id ?? Infinity;
  const isRepeat = matches.some(
    (match) => match.claim.codeName === claim.codeName && match.claim.receiver === claim.receiver,
  );
  const mayBeReplaced = frame !== undefined && claim.sender !== claim.receiver && !isRepeat;

  // In a loop, the call may go to the right object in another pass: what counts is where it goes in this one.
  const isInPass = progress.pass.length > 0;
  const skipped = sent.some((call) => call.id < progress.position && meets(claim, call));
  const next = later.find((call) => isCallOf(claim, call) && !isDrawnBelow(call));

  const guesses = [
    ['other-receiver', isInPass && next && !goesTo(claim, next) && !skipped ? next : undefined],
    ['order', sent.find((call) => meets(claim, call))],
    ['other-operation', undrawn.find(({ operation }) => isNearMiss(operation, claim.codeName))],
    ['other-receiver', next],
    ['other-sender', around.find((call) => meets(claim, call) && call.id > progress.position)],
    ['other-sender', around.find((call) => meets(claim, call))],
    ['other-operation', undrawn.find((call) => mayBeReplaced && call.id < nextDrawn && !isInsideDrawn(call))],
  ] as const;
  for (const [kind, call] of guesses) if (call) return { ...deadEnd, kind, call };
  return { ...deadEnd, kind: 'not-sent', frame, call: frame && later.find((call) => !isInsideDrawn(call)) };
}
