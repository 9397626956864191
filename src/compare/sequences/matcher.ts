import { reads, writes } from '../../model/names.js';
import type { Call, RunObject } from '../../model/run.js';
import { EDGE, type Branch, type Message } from '../../model/sequence-diagram.js';
import type { ClassIndex } from '../class-index.js';
import { remembered } from '../lists.js';
import { isCallOf, type Claim, type Party } from './claims.js';
import { Passes } from './passes.js';
import { framesOf, UNSEEN, type Frame, type Progress } from './progress.js';
import type { RunIndex } from './run-index.js';

/** Knows which calls of one run can meet a claim, and what taking one commits the rest of the diagram to. */
export class Matcher {
  private readonly passes: Passes;
  private readonly candidates = new Map<Claim, Map<Call | undefined, readonly Call[]>>();
  private readonly instances = new Map<Party, Map<RunObject, boolean>>();

  /** @param branches The branch that each message in a fragment is directly in. */
  constructor(
    readonly index: RunIndex,
    private readonly code: ClassIndex,
    private readonly branches: ReadonlyMap<Message, Branch>,
  ) {
    this.passes = new Passes(index);
  }

  /** One result for each call after `after` that is tried: the progress that it makes, or undefined if it will not do. */
  *attempts(claim: Claim, progress: Progress, after: number): Generator<Progress | undefined> {
    for (const frame of this.framesFor(claim, progress)) {
      const calls = this.callsFor(claim, frame.call);
      for (let at = firstAfter(calls, after); at < calls.length; at++)
        yield this.take(calls[at] as Call, claim, frame, progress);
    }
  }

  /** The calls that a claim's sender is in the middle of, latest first. */
  framesFor({ sender, within }: Claim, progress: Progress): readonly Frame[] {
    const frames = framesOf(sender.id, progress).toReversed();
    const bar = within && frames.find(({ openedBy }) => openedBy === within);
    return bar ? [bar] : frames;
  }

  /** Whether an object can be the one that a lifeline stands for. A class that gets a static call is any of its objects. */
  canBe(party: Party, object: RunObject | undefined, { objects, outsiders }: Progress): boolean {
    if (!object || !this.isInstance(object, party)) return false;
    if (object.isClass) return true;
    if (objects.has(party.id)) return objects.get(party.id) === object.id;
    return ![...objects.values(), ...outsiders].includes(object.id);
  }

  /** Lets lifelines stand for other objects from here on, unless they are in the middle of a call. */
  release(lifelines: readonly string[], progress: Progress): Progress {
    const isBusy = (id: string): boolean =>
      framesOf(id, progress).some(({ call }) => call && this.index.endOf(call) > progress.position);
    return {
      ...progress,
      objects: new Map([...progress.objects].filter(([id]) => !lifelines.includes(id) || isBusy(id))),
    };
  }

  /** Equal for two states that differ in nothing but their position. */
  keyOf({ objects, outsiders, frames, pass, forks }: Progress): string {
    const open = [...frames].map(([id, each]) => `${id}:${each.map(({ call }) => call?.id ?? '?')}`);
    const lines = pass.map(({ call }) => this.passes.keyOf(call));
    return `${[...objects]};${outsiders};${open};${lines};${forks.map(({ start, end }) => [start, end])}`;
  }

  private callsFor(claim: Claim, frame: Call | undefined): readonly Call[] {
    const { codeName, receiver } = claim;
    const mayBeIt = (name: string): boolean =>
      codeName === 'constructor' || reads(codeName, name) || writes(codeName, name);
    return remembered(
      remembered(this.candidates, claim, () => new Map()),
      frame,
      () =>
        (frame ? this.index.sentDuring(frame) : this.index.callsOf(mayBeIt)).filter((call) => {
          const object = this.index.receiverOf(call);
          return isCallOf(claim, call) && object !== undefined && this.isInstance(object, receiver);
        }),
    );
  }

  private take(call: Call, claim: Claim, frame: Frame, before: Progress): Progress | undefined {
    const sent = frame.call ? before : this.admitSender(call, claim.sender, before);
    const receiver = this.index.receiverOf(call);
    if (!sent || !this.canBe(claim.receiver, receiver, sent) || this.isInAnotherPass(call, claim, sent))
      return undefined;

    const earliest = sent.forks[0]?.start ?? call.id;
    const isOpen = (each: Frame): boolean => !each.call || this.index.endOf(each.call) >= earliest;
    const frames = new Map([...sent.frames].map(([id, each]) => [id, each.filter(isOpen)]));
    const older = (frames.get(claim.receiver.id) ?? []).filter((each) => each !== UNSEEN);
    frames.set(claim.receiver.id, [...older, { call, openedBy: claim.message }]);
    const latest = { claim, call, previous: sent.latest };
    return {
      ...bind(claim.receiver, receiver, sent),
      position: call.id,
      latest,
      frames,
      pass: sent.loops > 0 ? [...sent.pass, latest] : [],
    };
  }

  /** Takes on the sender of a call, when the diagram has not shown how it came to act. */
  private admitSender(call: Call, party: Party, progress: Progress): Progress | undefined {
    const [origin, sender] = [this.index.originOf(call), this.index.senderOf(call)];
    if (party.className !== undefined) {
      if (!this.canBe(party, sender, progress)) return undefined;
      const frames = framesOf(party.id, progress).map((frame) => (frame === UNSEEN ? { call: origin } : frame));
      return { ...bind(party, sender, progress), frames: new Map(progress.frames).set(party.id, frames) };
    }
    if (party.id === EDGE) {
      const isFromInside = origin && [...progress.frames.values()].flat().some((frame) => frame.call === origin);
      return isFromInside ? undefined : progress;
    }
    if (!sender || progress.outsiders.includes(sender.id)) return progress;
    return [...progress.objects.values()].includes(sender.id)
      ? undefined
      : { ...progress, outsiders: [...progress.outsiders, sender.id] };
  }

  private isInAnotherPass(call: Call, { message }: Claim, { pass, forks }: Progress): boolean {
    if (pass.length === 0 || forks.length > 0) return false;
    const earlier = pass.filter((match) => match.call.id < call.id);
    const isBeside = (other: Message): boolean => this.branches.get(other) === this.branches.get(message);
    return (
      earlier.some((match) => this.passes.liesBetween(match.call, call, isBeside(match.claim.message))) ||
      this.passes.isRepeat(
        call,
        earlier.map((match) => match.call),
      )
    );
  }

  private isInstance(object: RunObject, party: Party): boolean {
    return remembered(
      remembered(this.instances, party, () => new Map()),
      object,
      () => this.code.isInstance(object, party.className ?? ''),
    );
  }
}

function bind({ id }: Party, object: RunObject | undefined, progress: Progress): Progress {
  if (!object || object.isClass || progress.objects.has(id)) return progress;
  return { ...progress, objects: new Map(progress.objects).set(id, object.id) };
}

/** The index of the first call with a higher id, by binary search. */
function firstAfter(calls: readonly Call[], id: number): number {
  let [low, high] = [0, calls.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((calls[middle] as Call).id > id) high = middle;
    else low = middle + 1;
  }
  return low;
}
