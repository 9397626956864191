import { CONSTRUCTOR } from '../../model/class-diagram.js';
import type { ClassIndex } from '../../model/class-index.js';
import { groupBy, groupsOf, remembered } from '../../model/lists.js';
import { reads, writes } from '../../model/names.js';
import type { Call, Pass, RunObject } from '../../model/run.js';
import { allSteps, type Branch, EDGE, isMessage, type Message, type Step } from '../../model/sequence-diagram.js';
import { type Claim, isCallOf, type Party } from './claims.js';
import { areInSeparateLoops, laterPass } from './passes.js';
import { type Frame, framesOf, type Match, type Progress, UNSEEN } from './progress.js';
import { firstAfter, type RunIndex, siteOf } from './run-index.js';

/** Knows which calls of one run can meet a claim, and what taking one commits the rest of the diagram to. */
export class Matcher {
  private readonly byReceiver = new Map<readonly Call[], ReadonlyMap<unknown, readonly Call[]>>();
  private readonly bySite = new Map<readonly Call[], (readonly Call[])[]>();
  private readonly candidates = new Map<string, Map<Call | undefined, readonly Call[]>>();
  private readonly instances = new Map<Party, Map<RunObject, boolean>>();
  /** The branch that each message in a fragment is directly in. */
  private readonly branches: ReadonlyMap<Message, Branch>;

  constructor(
    readonly index: RunIndex,
    private readonly code: ClassIndex,
    steps: readonly Step[],
  ) {
    const branches = allSteps(steps).flatMap((step) => (step.kind === 'fragment' ? step.branches : []));
    this.branches = new Map(branches.flatMap((each) => each.steps.filter(isMessage).map((message) => [message, each])));
  }

  /** Tries each call in a span of ids. A result is the progress that it makes, or undefined if it will not do. */
  *attempts(claim: Claim, progress: Progress, after: number, upTo: number = Infinity): Generator<Progress | undefined> {
    for (const frame of this.framesFor(claim, progress)) {
      const drawnLoops = progress.loops - (frame.loops ?? 0);
      // The branches of a `par` claim no order, so nothing can be told from theirs.
      const isInPass = drawnLoops > 0 && progress.forks.length === 0;
      const sent = isInPass ? progress.pass.filter((match) => match.claim.sender === claim.sender) : [];
      for (const calls of this.candidatesFor(claim, frame.call, progress, sent.length > 0)) {
        for (const call of this.withinPass(callsBetween(calls, after, upTo), claim, sent, drawnLoops))
          yield this.take(call, claim, frame, progress);
      }
    }
  }

  /** The calls that a claim's sender is in the middle of, latest first. */
  framesFor({ sender, within }: Claim, progress: Progress): readonly Frame[] {
    const frames = framesOf(sender.id, progress).toReversed();
    return within ? frames.filter(({ openedBy }) => openedBy === within).slice(0, 1) : frames;
  }

  /** The id at which the first of the open frames ends. Inside a `par` none does, since another branch may go back. */
  horizonOf({ frames, forks }: Progress): number {
    let horizon = Infinity;
    for (const each of forks.length > 0 ? [] : frames.values())
      for (const { call } of each) if (call) horizon = Math.min(horizon, this.index.endOf(call));
    return horizon;
  }

  /** Moves on to a position, and drops the frames that have no call after it. */
  advance(progress: Progress, position: number): Progress {
    const earliest = progress.forks[0]?.start ?? position;
    const isOpen = ({ call }: Frame): boolean => !call || this.index.endOf(call) > earliest;
    let { frames } = progress;
    for (const [id, each] of progress.frames)
      if (!each.every(isOpen)) frames = new Map(frames).set(id, each.filter(isOpen));
    return { ...progress, position, frames };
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

  /** Equal for two states that differ in nothing but their position. Every step of a search asks, so it makes no arrays. */
  keyOf({ objects, outsiders, frames, pass, forks, key }: Progress): string {
    const last = pass.at(-1);
    let text = `${key};${last?.claim.order},${last?.call.pass?.step};`;
    for (const id of outsiders) text += `${id},`;
    for (const [lifeline, id] of objects) text += `;${lifeline}=${id}`;
    for (const { start, end } of forks) text += `;${start}-${end}`;
    for (const [lifeline, each] of frames) {
      text += `;${lifeline}:`;
      for (const { call } of each) text += `${call?.id},`;
    }
    return text;
  }

  /**
   * The calls from one line, for as long as they lie in the same pass as the message before.
   * @param sent What the same lifeline has sent so far in this pass of the drawn loop.
   */
  private *withinPass(
    calls: Iterable<Call>,
    claim: Claim,
    sent: readonly Match[],
    drawnLoops: number,
  ): Generator<Call> {
    const previous = sent.at(-1);
    const isBeside = (match: Match): boolean =>
      this.branches.get(match.claim.message) === this.branches.get(claim.message);
    // A drawing may spell out a second pass: the same message to the next object, in a box of its own, or simply twice.
    const repeats = sent.filter((match) => match.claim.codeName === claim.codeName);
    const mayGoRound =
      repeats.length === sent.length ||
      repeats.some((match) => match.claim.receiver !== claim.receiver || !isBeside(match));
    let nextPass: Pass | undefined;
    for (const call of calls) {
      if (previous && this.index.originOf(previous.call) === this.index.originOf(call)) {
        const pass = laterPass(previous.call, call, this.index);
        if (pass && (!mayGoRound || pass !== (nextPass ??= pass))) return;
        if (!pass && isBeside(previous) && areInSeparateLoops(previous.call, call, drawnLoops, this.index)) return;
      }
      yield call;
    }
  }

  /** In lists that are each in order: those to the lifeline's own object, if it has one, and apart by line if asked. */
  private candidatesFor(
    claim: Claim,
    frame: Call | undefined,
    { objects }: Progress,
    bySite: boolean,
  ): (readonly Call[])[] {
    const all = this.callsFor(claim, frame);
    const object = objects.get(claim.receiver.id);
    const byReceiver = (): ReadonlyMap<unknown, readonly Call[]> =>
      remembered(this.byReceiver, all, () =>
        groupBy(all, (call) => this.index.receiverOf(call)?.isClass ?? call.receiver),
      );
    const lists =
      object === undefined
        ? [all]
        : [object, true].flatMap((key) => (byReceiver().has(key) ? [byReceiver().get(key) ?? []] : []));
    return bySite ? lists.flatMap((calls) => remembered(this.bySite, calls, () => groupsOf(calls, siteOf))) : lists;
  }

  /** The calls that could meet a claim, from any sender, in the course of one call or of the whole run. */
  callsFor(claim: Claim, frame: Call | undefined): readonly Call[] {
    const { codeName, receiver } = claim;
    const mayBeIt = (name: string): boolean =>
      codeName === CONSTRUCTOR || reads(codeName, name) || writes(codeName, name);
    return remembered(
      remembered(this.candidates, `${receiver.className}.${codeName}`, () => new Map()),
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
    if (!sent || !this.canBe(claim.receiver, receiver, sent)) return undefined;

    const older = framesOf(claim.receiver.id, sent).filter((each) => each !== UNSEEN);
    const frames = new Map(sent.frames).set(claim.receiver.id, [
      ...older,
      { call, openedBy: claim.message, loops: sent.loops },
    ]);
    const latest = { claim, call, previous: sent.latest };
    const pass = sent.loops > 0 ? [...sent.pass, latest] : [];
    return this.advance({ ...sent, objects: bound(claim.receiver, receiver, sent), latest, frames, pass }, call.id);
  }

  /** Takes on the sender of a call, when the diagram has not shown how it came to act. */
  private admitSender(call: Call, party: Party, progress: Progress): Progress | undefined {
    const [origin, sender] = [this.index.originOf(call), this.index.senderOf(call)];
    if (party.className !== undefined) {
      if (!this.canBe(party, sender, progress)) return undefined;
      const frames = framesOf(party.id, progress).map((frame) => (frame === UNSEEN ? { call: origin } : frame));
      return {
        ...progress,
        objects: bound(party, sender, progress),
        frames: new Map(progress.frames).set(party.id, frames),
      };
    }
    if (party.id === EDGE) {
      const isFromInside = origin && [...progress.frames.values()].flat().some((frame) => frame.call === origin);
      return isFromInside ? undefined : progress;
    }
    // The calls of an object that no run shows are functions, so what it sends seems to come from whoever called it.
    if (party.literalOf !== undefined && this.index.parentOf(call)?.kind === 'function') return progress;
    if (!sender || progress.outsiders.includes(sender.id)) return progress;
    return [...progress.objects.values()].includes(sender.id)
      ? undefined
      : { ...progress, outsiders: [...progress.outsiders, sender.id] };
  }

  private isInstance(object: RunObject, party: Party): boolean {
    return remembered(
      remembered(this.instances, party, () => new Map()),
      object,
      () => this.code.isInstance(object, party.className ?? ''),
    );
  }
}

function bound({ id }: Party, object: RunObject | undefined, { objects }: Progress): Progress['objects'] {
  return !object || object.isClass || objects.has(id) ? objects : new Map(objects).set(id, object.id);
}

function* callsBetween(calls: readonly Call[], after: number, upTo: number): Generator<Call> {
  const end = firstAfter(calls, upTo);
  for (let at = firstAfter(calls, after); at < end; at++) yield calls[at] as Call;
}
