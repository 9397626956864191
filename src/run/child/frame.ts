import { types } from 'node:util';
import type { LocationId } from '../instrument/catalogue.js';
import { plainField } from './classes.js';
import type { Probe } from './probe.js';

const PROBE_CALL = /__workbook\.\w+\(\.\.\.\)\.([\w$#]+)/g;

/** One execution of a loop. It and its passes get their ids when the recorder first writes them. */
export interface RunningLoop {
  readonly location: LocationId;
  readonly outer: RunningPass | undefined;
  passes: number;
  id?: number;
}

export interface RunningPass {
  readonly loop: RunningLoop;
  readonly number: number;
  id?: number;
}

/** One entry into a function. Instrumented code holds it in a variable, and tells it how the function fares. */
export class Frame {
  /** The line that it has reached. */
  location: LocationId;
  /** The frame under it on the stack. A function that is paused has none. */
  caller?: Frame;
  /** What it returns or throws. */
  result?: unknown;
  isThrown?: boolean;
  /** The innermost pass that it is in, of a loop of its own or of a caller's. */
  pass?: RunningPass;
  /** The loop that a method such as `forEach` is making for the current statement. */
  iteration?: RunningLoop;
  /** The objects that the current statement may change. */
  touched?: object[];
  /** The literals that the current statement is sending to, the latest first. */
  addressed?: object[];
  /** What it called last, as the source has it: `deck.draw`. */
  callee = '';
  /** The literal whose operation it is, or lies in. */
  literal?: object;
  /** For a `new`: the class, and the object once some code has seen it. */
  making?: { readonly type: object; object?: object };
  /** The innermost line of the code under study among the frames under it. */
  private locationBelow: LocationId = 0;

  constructor(
    private readonly probe: Probe,
    readonly body: LocationId,
  ) {
    this.location = body;
  }

  /** The innermost line of the code under study, in this frame or under it. Zero when there is none. */
  get studiedLocation(): LocationId {
    return this.location > 0 ? this.location : this.locationBelow;
  }

  standOn(caller: Frame): void {
    this.caller = caller;
    this.locationBelow = caller.studiedLocation;
  }

  at(location: LocationId): void {
    this.resume();
    this.probe.statement(location);
  }

  isStub(body: LocationId): void {
    this.probe.reachStub(body);
  }

  /** Before an `await`. */
  wait<Value>(value?: Value): Value | undefined {
    if (this.caller) this.probe.pause(this, true);
    return value;
  }

  /** Before a `yield`. */
  pause<Value>(value?: Value): Value | undefined {
    if (this.caller) this.probe.pause(this, false);
    return value;
  }

  resume<Value>(value?: Value): Value | undefined {
    if (!this.caller) this.probe.resume(this);
    return value;
  }

  returns<Value>(value: Value): Value {
    this.result = value;
    this.isThrown = undefined;
    return value;
  }

  throws(error: unknown): unknown {
    if (types.isNativeError(error)) this.restoreWording(error);
    this.result = error;
    this.isThrown = true;
    this.probe.origins.note(error, this.studiedLocation || this.location);
    return error;
  }

  leave(): void {
    this.resume();
    this.probe.leave(this);
  }

  /** The engine quotes the code in some of its errors, and must not quote the probe. */
  private restoreWording(error: Error): void {
    const message = plainField(error, 'message');
    if (typeof message !== 'string' || !message.includes('__workbook.')) return;
    error.message = message.replace(PROBE_CALL, (_call, name: string) =>
      this.callee.endsWith(`.${name}`) ? this.callee : name,
    );
  }
}
