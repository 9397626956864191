import { LIMITS } from '../../model/limits.js';
import { remembered } from '../../model/lists.js';
import type { LocationId } from '../instrument/catalogue.js';
import {
  type ClassFacts,
  classLocationOf,
  declareClass,
  declareProxy,
  factsOf,
  isObject,
  type LiteralFacts,
} from './classes.js';
import type { RawFailure } from './events.js';
import { Frame, type RunningLoop } from './frame.js';
import type { Journal } from './journal.js';
import { Literals } from './literals.js';
import { Origins } from './origins.js';
import type { ExecutionPosition } from './position.js';
import type { Invocation, Recorder } from './recorder.js';
import { Switches } from './switches.js';

type Constructor = new (...values: unknown[]) => object;

/** A loop statement, as the instrumented code holds it. */
interface LoopStatement extends RunningLoop {
  readonly frame: Frame;
  readonly depth: number;
}

/** How many steps these count as. Each takes about that much longer than a statement. */
const STEPS = { call: 6, creation: 20, assertion: 200 } as const;
/** A test that has used this share of its steps, in a loop that is known to be endless, is cut short. */
const SHARE_FOR_A_REPEAT = 0.0025;
/** When thorough, this many tests must have gone past a limit in a loop before it is known to be endless. */
const FAILURES_TO_BE_SURE = 3;

/** The limits that are counted. */
export interface Allowance {
  readonly seconds: number;
  /** Whether to wait longer before taking a loop to be endless. */
  readonly isThorough: boolean;
}

/** What instrumented code talks to. It keeps the call stack, and so knows the line that is running. */
export class Probe {
  /** Absent when nothing is being recorded, as in `play` and most runs of tests. */
  recorder?: Recorder;
  onReaders?: (readers: () => unknown) => void;
  /** How many assertions the tests have made. */
  assertions = 0;
  /** When it is set, it gathers the places in the code under study that run. */
  visited?: Set<LocationId>;
  allowance: Allowance = { seconds: LIMITS.runSeconds, isThorough: false };
  /** For each test that has gone past a limit, the loop that it was in. */
  endlessLoops: LocationId[] = [];
  /** Told when a counted limit is passed. If it returns, every further step throws, so no `catch` keeps a loop going. */
  onLimit = (failure: RawFailure): void => this.journal.write({ type: 'failure', ...failure });
  /** The steps since the limits last started. They are the same on any machine, under any load. */
  steps = 0;
  isPastLimit = false;
  readonly switches = new Switches();
  readonly origins = new Origins();
  private readonly literals = new Literals();
  private current = new Frame(this, 0);
  private readonly waiting = new Set<Frame>();
  private readonly makers = new WeakMap<Constructor, unknown>();
  private stubs = new Set<LocationId>();
  private isQuiet = false;
  private hasEnteredCode = false;
  private mostSteps = Infinity;
  /** The step at which the limits are next looked at. */
  private nextLook = Infinity;

  /** Makes itself the global that instrument/editor.ts names. */
  constructor(
    private readonly journal: Journal,
    readonly position: ExecutionPosition,
  ) {
    Object.defineProperty(globalThis, '__workbook', { value: this, configurable: true });
  }

  /** The innermost line of the code under study that is running or waiting, or else the innermost line of all. */
  get location(): LocationId {
    return this.current.studiedLocation || (this.waiting.values().next().value?.location ?? this.current.location);
  }

  /** Starts the limits afresh, for a file that loads or for one scenario or test in it. */
  begin(file: string, part?: string): void {
    this.journal.write({ type: 'begin', file, part });
    this.journal.flush();
    this.restartLimits();
    this.current = new Frame(this, 0);
    this.waiting.clear();
    this.stubs.clear();
    this.hasEnteredCode = false;
    this.origins.forget();
  }

  restartLimits(mostSteps: number = Math.round(this.allowance.seconds * LIMITS.stepsASecond)): void {
    this.position.beginSegment();
    Object.assign(this, { steps: 0, isPastLimit: false, mostSteps, nextLook: mostSteps * SHARE_FOR_A_REPEAT });
  }

  /** Stops the code, and blames the loop that it has been in for longest. */
  passLimit(kind: RawFailure['kind'], message: string, isRepeat?: boolean): never {
    if (!this.isPastLimit) {
      const location = this.position.runawayLoop() ?? this.location;
      Object.assign(this, { isPastLimit: true, nextLook: 0 });
      this.endlessLoops.push(location);
      this.onLimit({ kind, message, location, isRepeat });
    }
    throw new Error(message);
  }

  /** Runs the user's code for the tool's own ends, unrecorded. The stubs that it reaches are put into the set. */
  quietly<Result>(stubs: Set<LocationId>, action: () => Result): Result {
    const { recorder, stubs: before } = this;
    Object.assign(this, { recorder: undefined, stubs, isQuiet: true });
    try {
      return action();
    } finally {
      Object.assign(this, { recorder, stubs: before, isQuiet: false });
    }
  }

  at<Value>(location: LocationId, value?: Value): Value | undefined {
    if (++this.steps > this.nextLook) this.lookAtLimits();
    if (location > 0) this.visited?.add(location);
    this.current.location = location;
    this.position.moveTo(location > 0 ? location : this.location);
    return value;
  }

  /** A statement begins, so the one before it has made its changes. */
  statement(location: LocationId): void {
    const { current } = this;
    if (current.touched) this.recorder?.touched(current.touched);
    current.touched = current.iteration = current.addressed = undefined;
    this.at(location);
  }

  /** The current statement is about to change this value, if it is an object. */
  touch<Value>(value: Value): Value {
    if (this.recorder && isObject(value)) (this.current.touched ??= []).push(value);
    return value;
  }

  /** The current statement is about to call a member of this value. */
  sendTo<Value>(value: Value, callee: string): Value {
    this.current.callee = callee;
    if (this.recorder && this.literals.has(value)) (this.current.addressed ??= []).unshift(value);
    return value;
  }

  /** An object literal has been made. If it has operations, that is recorded as a `new` is. */
  literal(
    object: object,
    location: LocationId,
    name: string,
    type: string,
    captured: LiteralFacts['captured'] = {},
  ): object {
    const made = this.recorder && this.literals.declare(object, { location, name, type, captured }, this.recorder);
    if (!made) return object;
    const frame = this.startMaking(location, made, []);
    this.born(object);
    frame.leave();
    return object;
  }

  asserted<Value>(value: Value): Value {
    this.assertions++;
    this.steps += STEPS.assertion;
    return value;
  }

  startLoop(location: LocationId): LoopStatement {
    const frame = this.current;
    return { location, outer: frame.pass, passes: 0, frame, depth: this.position.startLoop(location) };
  }

  startPass(loop: LoopStatement): void {
    if (++loop.passes > LIMITS.loopPasses && !this.allowance.isThorough)
      this.passLimit('timed-out', `This loop had not ended after ${LIMITS.loopPasses} passes.`);
    // How a script repeats its calls says nothing about the code, so its loops are not recorded.
    if (this.recorder && loop.location > 0) loop.frame.pass = { loop, number: loop.passes };
  }

  endLoop({ frame, outer, depth }: LoopStatement): void {
    frame.pass = outer;
    this.position.endLoop(depth);
  }

  declareClass(type: object, facts: ClassFacts): void {
    declareClass(type, facts);
  }

  declareEnum(location: LocationId, members: object): void {
    const names = Object.entries(members).flatMap(([name, value]) =>
      typeof value === 'number' ? [[value, name]] : [],
    );
    if (this.recorder) this.journal.write({ type: 'enum', location, names: Object.fromEntries(names) });
  }

  declareReaders(readers: () => unknown): void {
    this.onReaders?.(readers);
  }

  enter(body: LocationId, values?: unknown[], receiver?: unknown, scheduler?: Frame): Frame {
    return this.push(new Frame(this, body), values && { values, receiver, scheduler });
  }

  /** A function is an operation where it is called as a member of a literal, or by another of that literal's. */
  enterFunction(body: LocationId, values: unknown[], self?: unknown): Frame {
    const frame = new Frame(this, body);
    if (!this.recorder) return this.push(frame, { values });
    const { addressed = [], literal } = this.current;
    const sending = this.literals.sendingOf(body, [self, ...addressed, literal]);
    if (sending && addressed.includes(sending.receiver)) addressed.splice(addressed.indexOf(sending.receiver), 1);
    frame.literal = sending?.receiver ?? literal;
    return this.push(frame, { values, ...sending });
  }

  /** The same, for a function that is written in a literal. Its own name tells literals.ts so. */
  enterMember(body: LocationId, values: unknown[], self?: unknown): Frame {
    return this.enterFunction(body, values, self);
  }

  /** Each call of the callback that is given to a method such as `forEach` is one pass of a loop. */
  enterPass(body: LocationId, values: unknown[]): Frame {
    const { current } = this;
    if (current.iteration?.location !== body) current.iteration = { location: body, outer: current.pass, passes: 0 };
    const frame = new Frame(this, body);
    frame.literal = current.literal;
    frame.pass = { loop: current.iteration, number: ++current.iteration.passes };
    return this.push(frame, { values });
  }

  /** Stands in for a class after `new`, so that one call takes in its field initialisers and all its constructors. */
  maker(type: Constructor): unknown {
    if (typeof type !== 'function') throw new TypeError(`"new" needs a class, and was given ${typeof type}.`);
    if (type === Proxy) return KnownProxy;
    return remembered(this.makers, type, () => this.makerOf(type));
  }

  private makerOf(type: Constructor): unknown {
    const location = classLocationOf(type);
    if (!location) return type;
    const mutation = factsOf([type])[0]?.mutation;
    const construct = (values: unknown[]): object => {
      if (mutation && this.switches.isOn(mutation)) return Object.create(type.prototype);
      const frame = this.startMaking(location, type, values);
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
  enterConstructor(body: LocationId, values: unknown[], type: object, object?: object): Frame {
    const { making } = this.current;
    const isUnderWay = making?.type === type && (!object || !making.object || making.object === object);
    const frame = isUnderWay
      ? this.push(new Frame(this, body))
      : this.startMaking(classLocationOf(type) ?? body, type, values);
    if (isUnderWay) frame.making = making;
    if (object) this.born(object);
    return frame;
  }

  born(object: object): object {
    const { making } = this.current;
    if (making && (making.object ??= object) === object) this.recorder?.born(this.current, object);
    return object;
  }

  reachStub(body: LocationId): void {
    const call = this.recorder?.callOf(this.current);
    if (!this.isQuiet && (call !== undefined || !this.stubs.has(body)))
      this.journal.write({ type: 'stub', body, call });
    this.stubs.add(body);
  }

  pause(frame: Frame, isWaiting: boolean): void {
    if (frame.touched) this.recorder?.touched(frame.touched);
    this.recorder?.paused(frame);
    if (isWaiting && frame.location > 0) this.waiting.add(frame);
    this.pop(frame);
  }

  resume(frame: Frame): void {
    this.waiting.delete(frame);
    frame.standOn(this.current);
    this.current = frame;
    this.recorder?.resumed(frame);
  }

  leave(frame: Frame): void {
    try {
      if (frame.touched) this.recorder?.touched(frame.touched);
      this.recorder?.left(frame);
    } finally {
      this.pop(frame);
    }
  }

  private lookAtLimits(): void {
    if (this.isPastLimit || this.steps > this.mostSteps)
      this.passLimit('timed-out', `The code had not finished at the limit of ${this.mostSteps} steps.`);
    const loop = this.position.runawayLoop();
    if (
      this.endlessLoops.filter((each) => each === loop).length >= (this.allowance.isThorough ? FAILURES_TO_BE_SURE : 1)
    )
      this.passLimit('timed-out', 'The code was in a loop that an earlier test never left.', true);
    this.nextLook = Math.min(this.mostSteps, this.steps * 2);
  }

  private startMaking(location: LocationId, type: object, values: unknown[]): Frame {
    const frame = new Frame(this, location);
    frame.making = { type };
    return this.push(frame, { values });
  }

  private push(frame: Frame, invocation?: Invocation): Frame {
    const { current: caller } = this;
    this.steps += frame.making ? STEPS.creation : STEPS.call;
    frame.standOn(caller);
    frame.pass ??= caller.pass;
    if (caller.touched) this.recorder?.touched(caller.touched);
    if (invocation) {
      if (!this.hasEnteredCode) this.journal.write({ type: 'entered' });
      this.hasEnteredCode = true;
      this.recorder?.entered(frame, invocation);
    }
    this.current = frame;
    this.position.moveTo(this.location);
    return frame;
  }

  private pop(frame: Frame): void {
    this.current = frame.caller ?? this.current;
    frame.caller = undefined;
    // With nothing else on the stack, the function that has just paused or left is the best guess at what is slow.
    this.position.moveTo(this.location || frame.location);
  }
}

function KnownProxy(target: object, handler: ProxyHandler<object>): object {
  const proxy = new Proxy(target, handler);
  declareProxy(proxy, target);
  return proxy;
}
