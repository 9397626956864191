import { types } from 'node:util';
import { LIMITS } from '../../model/limits.js';
import type { Fields } from '../../model/run.js';
import type { Spot } from '../instrument/catalogue.js';
import type { Cell } from './cell.js';
import { classesOf, classNameOf, factsOf, isObject, lineageOf } from './classes.js';
import { describe, describeFields, describeThrown, shortNameOf } from './describe.js';
import type { Frame } from './frame.js';
import type { Entry, Listener } from './listener.js';
import type { Operation, StateWatcher } from './state-watcher.js';

interface RecorderOptions {
  readonly withFields: boolean;
  readonly drivers: ReadonlySet<Spot>;
}

/** Writes one run's objects and calls into the journal. */
export class Recorder implements Listener {
  private readonly calls = new WeakMap<Frame, Operation>();
  private readonly objectIds = new WeakMap<object, number>();
  private readonly named = new WeakSet<object>();
  private readonly promised = new Map<number, Promise<unknown>>();
  private callCount = 0;
  private objectCount = 0;

  constructor(
    private readonly cell: Cell,
    private readonly states: StateWatcher,
    private readonly options: RecorderOptions,
  ) {}

  entered(frame: Frame, { values, receiver: self, scheduler }: Entry): void {
    if (this.callCount >= LIMITS.traceCalls) this.stopForLength(frame);
    this.cell.vitals.moveTo(0);
    const { making, body: spot } = frame;
    const receiver = isObject(self) && factsOf(classesOf(self)).length > 0 ? self : undefined;
    const object = making ? this.introduce(lineageOf(making.type)) : receiver && this.idOf(receiver);
    const given = values.slice(0, values.findLastIndex((value) => value !== undefined) + 1);
    const id = this.callCount++;
    this.cell.journal.write({
      type: 'call',
      id,
      spot,
      isNew: making && true,
      parent: this.callOf(frame) ?? (scheduler && this.callOf(scheduler)),
      receiver: object,
      site: frame.caller?.spot ?? 0,
      values: given.map((value) => describe(value)),
      fields: this.fieldsOf(receiver),
    });
    const call = { id, object, receiver, isNew: making !== undefined, isDriver: this.options.drivers.has(spot) };
    this.calls.set(frame, call);
    this.states.start(call);
  }

  born(frame: Frame, object: object): void {
    const call = this.nearestCall(frame);
    if (call?.object === undefined || this.objectIds.has(object)) return;
    call.receiver = object;
    this.objectIds.set(object, call.object);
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
    this.cell.vitals.moveTo(0);
    const { outcome = { returned: undefined } } = frame;
    const { id, receiver, object } = call;
    const fields = this.fieldsOf(receiver);
    if (receiver && object !== undefined) this.noteName(receiver, object);
    if ('threw' in outcome) {
      this.cell.journal.write({ type: 'return', id, fields, threw: describeThrown(outcome.threw) });
    } else if (types.isPromise(outcome.returned)) {
      this.promised.set(id, outcome.returned);
      this.cell.journal.write({ type: 'return', id, fields, isPromise: true });
    } else {
      this.cell.journal.write({
        type: 'return',
        id,
        fields,
        result: call.isNew ? undefined : resultText(outcome.returned),
      });
    }
    this.states.stop(call, 'threw' in outcome ? 'threw' : 'returned');
  }

  callOf(frame: Frame): number | undefined {
    return this.nearestCall(frame)?.id;
  }

  /** Returned promises are asked for their results only now: a handler added sooner would hide an unhandled rejection. */
  async finish(): Promise<void> {
    this.states.finish();
    for (const [id, promise] of this.promised) {
      void Promise.prototype.then.call(
        promise,
        (value) => this.cell.journal.write({ type: 'return', id, result: resultText(value) }),
        (error) => this.cell.journal.write({ type: 'return', id, threw: describeThrown(error) }),
      );
    }
    await Promise.resolve();
  }

  private nearestCall(innermost: Frame): Operation | undefined {
    let frame: Frame | undefined = innermost;
    while (frame && !this.calls.has(frame)) frame = frame.caller;
    return frame && this.calls.get(frame);
  }

  private idOf(object: object): number {
    const known = this.objectIds.get(object);
    if (known !== undefined) return known;
    const id = this.introduce(classesOf(object), typeof object === 'function' || undefined);
    this.objectIds.set(object, id);
    this.noteName(object, id);
    return id;
  }

  private introduce(lineage: readonly object[], isClass?: boolean): number {
    const [className = 'Object', ...ancestors] = lineage.map(classNameOf);
    const classes = factsOf(lineage).map(({ spot }) => spot);
    this.cell.journal.write({ type: 'object', id: this.objectCount, className, ancestors, classes, isClass });
    return this.objectCount++;
  }

  private noteName(object: object, id: number): void {
    const name = this.named.has(object) ? undefined : shortNameOf(object);
    if (name === undefined) return;
    this.named.add(object);
    this.cell.journal.write({ type: 'name', object: id, name });
  }

  private fieldsOf(receiver: object | undefined): Fields | undefined {
    return this.options.withFields && receiver ? describeFields(receiver) : undefined;
  }

  private stopForLength(frame: Frame): void {
    const message = `The run went past the limit on trace length, ${LIMITS.traceCalls} calls.`;
    this.cell.stop({ kind: 'too-long', message, spot: this.cell.vitals.runawayLoop() ?? frame.body });
  }
}

function resultText(value: unknown): string | undefined {
  return value === undefined ? undefined : describe(value);
}
