import type { LocationId } from '../instrument/catalogue.js';
import { classesOf, classNameOf, factsOf } from './classes.js';
import type { EventOf, StateValue } from './events.js';
import { describe } from './failures.js';
import type { Journal } from './journal.js';
import type { Probe } from './probe.js';
import { type StateReaders, type StateSource, stateValueOf } from './state-readers.js';

/** Looking at every object around every outermost call is quadratic, so it stops after this many looks. */
const MOST_LOOKS = 2_000_000;

/** A recorded call. */
export interface Operation {
  readonly id: number;
  /** The id of its receiver. For a `new`, the receiver itself is known only later. */
  readonly object?: number;
  receiver?: object;
  readonly isNew: boolean;
  /** A script's own function is never the "outermost call": it would be the event of everything. */
  readonly isDriver: boolean;
  /** The outermost operation on the same object when this one began, which it still serves after an `await`. */
  event?: Operation;
  hasChangedState?: boolean;
}

interface Watched {
  readonly id: number;
  readonly object: object;
  readonly source: StateSource;
  state?: StateValue;
  /** The state that it was last read to have in the middle of an operation, if it has changed in that operation. */
  inner?: StateValue;
}

/** Reads objects' states around their outermost operations and around those inside them, and writes down each change. */
export class StateWatcher {
  private readonly watched = new Map<number, Watched>();
  /** For each object, the outermost of its operations that are running. */
  private readonly busy = new Map<number, Operation>();
  private readonly drivers: Operation[] = [];
  private readonly complaints = new Set<string>();
  private outermost?: Operation;
  private looks = 0;

  constructor(
    private readonly journal: Journal,
    private readonly probe: Probe,
    private readonly readers: StateReaders,
  ) {}

  /** An operation begins, or goes on after a pause. */
  start(operation: Operation): void {
    if (!this.outermost) this.lookAtAll(this.drivers.at(-1));
    const { object } = operation;
    if (object !== undefined) {
      operation.event ??= this.busy.get(object)?.event ?? operation;
      if (this.busy.has(object)) this.lookInside(object);
      else this.beginWork(object, operation);
    }
    if (!this.outermost && operation.isDriver) this.drivers.push(operation);
    else this.outermost ??= operation;
  }

  stop(operation: Operation, how: 'paused' | 'returned' | 'threw'): void {
    const { object } = operation;
    if (object !== undefined && this.busy.get(object) === operation) {
      this.busy.delete(object);
      if (!(operation.isNew && how === 'threw')) this.endWork(operation, how === 'returned');
    } else if (object !== undefined) {
      this.lookInside(object);
    }
    if (this.outermost === operation) this.outermost = undefined;
    else if (this.drivers.at(-1) === operation) this.drivers.pop();
    else return;
    this.lookAtAll(operation);
  }

  /** An operation has returned this object, which may be its receiver's successor, and older than the run. */
  meet(id: number, object: object, { object: receiver = -1 }: Operation): void {
    const watched = this.watched.has(receiver) && !this.watched.has(id) && this.watch({ object: id, receiver: object });
    const state = watched ? this.glance(watched) : undefined;
    if (!watched || state === undefined) return;
    watched.state = state;
    this.journal.write({ type: 'state', object: id, from: state, to: state });
  }

  finish(): void {
    this.lookAtAll(undefined);
  }

  private beginWork(object: number, operation: Operation): void {
    const watched = operation.isNew ? undefined : this.watch(operation);
    if (watched) this.noteChange(watched, this.outermost ?? this.drivers.at(-1));
    if (watched) watched.inner = undefined;
    this.busy.set(object, operation);
  }

  /** A call that throws has been refused: unless it changed the state all the same, it is no transition. */
  private endWork(operation: Operation, hasReturned: boolean): void {
    const watched = this.watch(operation);
    const { event = operation, id: call } = operation;
    const to = watched && this.read(watched);
    if (!watched || to === undefined) return;
    const { id: object, state: from } = watched;
    if (watched.inner !== undefined) this.noteInner(watched, to);
    watched.state = to;
    if (operation.isNew) return this.journal.write({ type: 'state', object, call, to });
    if (from === undefined) return;
    const hasChanged = !isSame(from, to);
    event.hasChangedState ||= hasChanged;
    if (hasChanged || (hasReturned && event === operation && !event.hasChangedState)) {
      this.journal.write({ type: 'state', object, call: event.id, from, to });
    }
  }

  private lookInside(object: number): void {
    const watched = this.busy.has(object) && this.looks <= MOST_LOOKS && this.watched.get(object);
    const to = watched && watched.state !== undefined ? this.glance(watched) : undefined;
    if (watched && to !== undefined) this.noteInner(watched, to);
  }

  private noteInner(watched: Watched, to: StateValue): void {
    const from = watched.inner ?? watched.state;
    if (from === undefined || isSame(from, to)) return;
    watched.inner = to;
    this.journal.write({ type: 'inner-state', object: watched.id, from, to });
  }

  /** An object may have no state that can be read in the middle of an operation, and that is no mistake. */
  private glance({ object, source }: Watched): StateValue | undefined {
    try {
      return stateValueOf(
        this.probe.quietly(new Set(), () => source.read(object)),
        source,
      );
    } catch {
      return undefined;
    }
  }

  /** A state may change with no operation on its object: it may be derived from others, or be a public field. */
  private lookAtAll(cause: Operation | undefined): void {
    if (this.looks > MOST_LOOKS) return;
    this.looks += this.watched.size;
    for (const watched of this.watched.values()) {
      if (!this.busy.has(watched.id)) this.noteChange(watched, cause);
      if (this.looks > MOST_LOOKS)
        this.complain(watched, 'The run is so long that later changes made from outside an object may be missed.');
    }
  }

  private noteChange(watched: Watched, cause: Operation | undefined): void {
    const { id: object, state: from } = watched;
    const to = this.read(watched);
    watched.state = to;
    if (from !== undefined && to !== undefined && !isSame(from, to)) {
      this.journal.write({ type: 'state', object, call: cause?.id, from, to });
    }
  }

  private watch({ object: id, receiver: object }: Pick<Operation, 'object' | 'receiver'>): Watched | undefined {
    if (id === undefined || !object) return undefined;
    const source = this.watched.has(id) ? undefined : this.readers.sourceFor(object);
    if (source) this.watched.set(id, { id, object, source });
    return this.watched.get(id);
  }

  private read(watched: Watched): StateValue | undefined {
    const stubs = new Set<LocationId>();
    try {
      const value = this.probe.quietly(stubs, () => watched.source.read(watched.object));
      const state = stateValueOf(value, watched.source);
      if (stubs.size === 0 && state !== undefined) return state;
      if (stubs.size === 0)
        this.complain(watched, `Its state is ${describe(value)}, which is not the name of a state.`);
    } catch (error) {
      const location = this.probe.origins.of(error);
      if (stubs.size === 0) this.complain(watched, `Reading its state threw ${describe(error)}`, { location });
    }
    for (const location of stubs)
      this.complain(watched, 'Reading its state reached a stub.', { location, isStub: true });
    watched.state = undefined;
    return undefined;
  }

  private complain({ object }: Watched, message: string, more: Partial<EventOf<'unreadable'>> = {}): void {
    const classes = classesOf(object);
    const className = classNameOf(classes[0] ?? Object);
    if (this.complaints.has(className)) return;
    this.complaints.add(className);
    const location = more.location ?? factsOf(classes)[0]?.location ?? 0;
    this.journal.write({ type: 'unreadable', className, message, location, isStub: more.isStub });
  }
}

function isSame(one: StateValue, other: StateValue): boolean {
  return typeof one === 'string' || typeof other === 'string' ? one === other : one.number === other.number;
}
