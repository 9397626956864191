import type { Spot } from '../instrument/catalogue.js';
import type { Cell } from './cell.js';
import { type ClassFacts, declareClass, classSpotOf } from './classes.js';
import { Frame } from './frame.js';
import type { Entry, Listener } from './listener.js';
import { Origins } from './origins.js';

type Constructor = new (...values: unknown[]) => object;

/** What instrumented code talks to. It keeps the call stack, and so knows the line that is running. */
export class Probe {
  listener?: Listener;
  onReaders?: (readers: () => unknown) => void;
  /** Whether a function of the code under study has been entered in this stretch. */
  ranCode = false;
  /** How many assertions the tests have made in this stretch. */
  assertions = 0;
  readonly origins = new Origins();
  private current = new Frame(this, 0);
  private readonly waiting = new Set<Frame>();
  private stubs = new Set<Spot>();
  private isQuiet = false;

  /** Makes itself the global that instrument/editor.ts names. */
  constructor(private readonly cell: Cell) {
    Object.defineProperty(globalThis, '__workbook', { value: this, configurable: true });
  }

  /** The innermost line of the code under study that is running or waiting, or else the innermost line of all. */
  get spot(): Spot {
    return this.current.studiedSpot || (this.waiting.values().next().value?.spot ?? this.current.spot);
  }

  /** Starts the limits afresh, for a file that loads or for one scenario or test in it. */
  begin(file: string, part?: string): void {
    this.cell.journal.write({ type: 'begin', file, part });
    this.cell.journal.flush();
    this.cell.vitals.beginStretch();
    this.current = new Frame(this, 0);
    this.waiting.clear();
    this.stubs.clear();
    this.ranCode = false;
    this.assertions = 0;
    this.origins.forget();
  }

  /** Runs the user's code for the tool's own ends, unrecorded. The stubs that it reaches are put into the set. */
  quietly<Result>(stubs: Set<Spot>, action: () => Result): Result {
    const { listener, stubs: before } = this;
    Object.assign(this, { listener: undefined, stubs, isQuiet: true });
    try {
      return action();
    } finally {
      Object.assign(this, { listener, stubs: before, isQuiet: false });
    }
  }

  at<Value>(spot: Spot, value?: Value): Value | undefined {
    this.current.spot = spot;
    this.cell.vitals.moveTo(spot > 0 ? spot : this.spot);
    return value;
  }

  asserted<Value>(value: Value): Value {
    this.assertions++;
    return value;
  }

  startLoop(spot: Spot): number {
    return this.cell.vitals.startLoop(spot);
  }

  endLoop(depth: number): void {
    this.cell.vitals.endLoop(depth);
  }

  declareClass(type: object, facts: ClassFacts): void {
    declareClass(type, facts);
  }

  declareEnum(spot: Spot, members: object): void {
    const names = Object.entries(members).flatMap(([name, value]) =>
      typeof value === 'number' ? [[value, name]] : [],
    );
    if (this.listener) this.cell.journal.write({ type: 'enum', spot, names: Object.fromEntries(names) });
  }

  declareReaders(readers: () => unknown): void {
    this.onReaders?.(readers);
  }

  enter(body: Spot, values?: unknown[], receiver?: unknown, scheduler?: Frame): Frame {
    return this.push(new Frame(this, body), values && { values, receiver, scheduler });
  }

  /** Stands in for a class after `new`, so that one call takes in its field initialisers and all its constructors. */
  maker(type: Constructor): unknown {
    if (typeof type !== 'function') throw new TypeError(`"new" needs a class, and was given ${typeof type}.`);
    const spot = classSpotOf(type);
    if (!spot) return type;
    const construct = (values: unknown[]): object => {
      const frame = this.startMaking(spot, type, values);
      try {
        return frame.returns(this.born(new type(...values)));
      } catch (error) {
        throw frame.throws(error);
      } finally {
        frame.leave();
      }
    };
    return function (...values: unknown[]) {
      return construct(values);
    };
  }

  /** A constructor's body is part of the `new` under way, unless that `new` is in a library, where no probe sees it. */
  enterConstructor(body: Spot, values: unknown[], type: object, object?: object): Frame {
    const { making } = this.current;
    const isUnderWay = making?.type === type && (!object || !making.object || making.object === object);
    const frame = isUnderWay
      ? this.push(new Frame(this, body))
      : this.startMaking(classSpotOf(type) ?? body, type, values);
    if (isUnderWay) frame.making = making;
    if (object) this.born(object);
    return frame;
  }

  born(object: object): object {
    const { making } = this.current;
    if (making && !making.object) {
      making.object = object;
      this.listener?.born(this.current, object);
    }
    return object;
  }

  reachStub(body: Spot): void {
    const call = this.listener?.callOf(this.current);
    if (!this.isQuiet && (call !== undefined || !this.stubs.has(body)))
      this.cell.journal.write({ type: 'stub', body, call });
    this.stubs.add(body);
  }

  pause(frame: Frame, isWaiting: boolean): void {
    this.listener?.paused(frame);
    if (isWaiting && frame.spot > 0) this.waiting.add(frame);
    this.pop(frame);
  }

  resume(frame: Frame): void {
    this.waiting.delete(frame);
    frame.standOn(this.current);
    this.current = frame;
    this.listener?.resumed(frame);
  }

  leave(frame: Frame): void {
    try {
      this.listener?.left(frame);
    } finally {
      this.pop(frame);
    }
  }

  private startMaking(spot: Spot, type: object, values: unknown[]): Frame {
    return this.push(Object.assign(new Frame(this, spot), { making: { type } }), { values });
  }

  private push(frame: Frame, entry?: Entry): Frame {
    frame.standOn(this.current);
    if (entry) {
      this.ranCode = true;
      this.listener?.entered(frame, entry);
    }
    this.current = frame;
    this.cell.vitals.moveTo(this.spot);
    return frame;
  }

  private pop(frame: Frame): void {
    this.current = frame.caller ?? this.current;
    frame.caller = undefined;
    // With nothing else on the stack, the function that has just paused or left is the best guess at what is slow.
    this.cell.vitals.moveTo(this.spot || frame.spot);
  }
}
