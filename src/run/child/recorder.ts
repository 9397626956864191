import { types } from 'node:util';
import { LIMITS } from '../../model/limits.js';
import type { LocationId } from '../instrument/catalogue.js';
import { classesOf, factsOf, isObject, lineageOf, targetOf } from './classes.js';
import type { Frame, RunningLoop, RunningPass } from './frame.js';
import type { Journal } from './journal.js';
import { ObjectRecorder } from './object-recorder.js';
import type { Probe } from './probe.js';
import type { Operation, StateWatcher } from './state-watcher.js';

/** How a function of the code under study was entered. */
export interface Invocation {
  readonly values: readonly unknown[];
  readonly receiver?: unknown;
  /** Its name in the literal that receives it. */
  readonly operation?: string;
  /** For a callback that runs later: the frame that scheduled it. */
  readonly scheduler?: Frame;
}

/** Writes one run into the journal. Each method first moves to location 0, so its time does not count as the user's. */
export class Recorder {
  private readonly objects: ObjectRecorder;
  private readonly promised = new Map<number, Promise<unknown>>();
  private readonly calls = new WeakMap<Frame, Operation>();
  private readonly loops: RunningLoop[] = [];
  private callCount = 0;
  private passCount = 0;

  /** @param drivers The scripts' own functions. */
  constructor(
    private readonly journal: Journal,
    private readonly probe: Probe,
    private readonly states: StateWatcher,
    private readonly drivers: ReadonlySet<LocationId>,
    private readonly mostCalls: number = LIMITS.traceCalls,
  ) {
    this.objects = new ObjectRecorder(journal);
  }

  entered(frame: Frame, { values, receiver: self, operation, scheduler }: Invocation): void {
    if (this.callCount >= this.mostCalls)
      this.probe.passLimit('too-long', `The run went past the limit on trace length, ${this.mostCalls} calls.`);
    this.probe.position.moveTo(0);
    const { making, body: location } = frame;
    const receiver = isObject(self) && factsOf(classesOf(targetOf(self))).length > 0 ? targetOf(self) : undefined;
    const object = making ? this.objects.announce(lineageOf(making.type)) : receiver && this.objects.idOf(receiver);
    // Code does not say when it changes a variable that a literal keeps hold of.
    if (frame.caller?.literal) this.objects.lookAt(frame.caller.literal);
    if (receiver) this.objects.lookAround(receiver);
    const id = this.callCount++;
    this.journal.write({
      type: 'call',
      id,
      location,
      isNew: making && true,
      parent: this.callOf(frame) ?? (scheduler && this.callOf(scheduler)),
      receiver: object,
      operation,
      site: frame.caller?.location ?? 0,
      values: this.objects.record(values.slice(0, values.findLastIndex((value) => value !== undefined) + 1)),
      pass: this.idOf(frame.pass),
    });
    const call = { id, object, receiver, isNew: making !== undefined, isDriver: this.drivers.has(location) };
    this.calls.set(frame, call);
    this.states.start(call);
  }

  /** The object that a `new` is making has been seen, or has got further. */
  born(frame: Frame, object: object): void {
    const call = this.nearestCall(frame);
    if (call?.object === undefined) return;
    this.objects.adopt(object, call.object);
    if (this.objects.idOf(object) === call.object) call.receiver = object;
    this.objects.lookAt(object);
  }

  /** Writes what has changed in these objects. */
  touched(objects: readonly object[]): void {
    this.probe.position.moveTo(0);
    for (const object of objects) this.objects.lookAt(object);
  }

  paused(frame: Frame): void {
    const call = this.calls.get(frame);
    if (call) this.states.stop(call, 'paused');
  }

  resumed(frame: Frame): void {
    const call = this.calls.get(frame);
    if (call) this.states.start(call);
  }

  left(frame: Frame): void {
    const call = this.calls.get(frame);
    if (!call) return;
    this.probe.position.moveTo(0);
    const { result, isThrown } = frame;
    if (call.receiver) this.objects.lookAround(call.receiver);
    if (!isThrown && types.isPromise(result)) {
      this.promised.set(call.id, result);
      this.journal.write({ type: 'return', id: call.id, isPromise: true });
    } else {
      this.writeReturn(call.id, call.isNew && !isThrown ? undefined : result, isThrown);
    }
    this.states.stop(call, isThrown ? 'threw' : 'returned');
    if (call.receiver && !call.isNew && !isThrown && isObject(result))
      this.states.meet(this.objects.idOf(targetOf(result)), targetOf(result), call);
  }

  /** The id of the recorded call that a frame is, or lies in. */
  callOf(frame: Frame): number | undefined {
    return this.nearestCall(frame)?.id;
  }

  /** Returned promises are asked for their results only now: a handler added sooner would hide an unhandled rejection. */
  async finish(): Promise<void> {
    this.states.finish();
    this.journal.write({ type: 'loops', passes: this.loops.map(({ passes }) => passes) });
    for (const [id, promise] of this.promised) {
      void Promise.prototype.then.call(
        promise,
        (value) => this.writeReturn(id, value),
        (error) => this.writeReturn(id, error, true),
      );
    }
    await Promise.resolve();
  }

  private writeReturn(id: number, result: unknown, isThrown?: boolean): void {
    const [value] = result === undefined ? [] : this.objects.record([result]);
    this.journal.write({ type: 'return', id, value, isThrown });
  }

  /** A pass is written when it makes its first call, so a long loop of arithmetic costs nothing. */
  private idOf(pass: RunningPass | undefined): number | undefined {
    if (!pass || pass.id !== undefined) return pass?.id;
    const { loop, number } = pass;
    const outer = this.idOf(loop.outer);
    loop.id ??= this.loops.push(loop) - 1;
    this.journal.write({ type: 'pass', loop: loop.id, location: loop.location, number, outer });
    return (pass.id = this.passCount++);
  }

  private nearestCall(innermost: Frame): Operation | undefined {
    let frame: Frame | undefined = innermost;
    while (frame && !this.calls.has(frame)) frame = frame.caller;
    return frame && this.calls.get(frame);
  }
}
