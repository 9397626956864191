import type { Spot } from '../instrument/catalogue.js';
import type { Probe } from './probe.js';

export type Outcome = { readonly returned: unknown } | { readonly threw: unknown };

/** One entry into a function. Instrumented code holds it in a variable, and tells it how the function fares. */
export class Frame {
  /** The line that it has reached. */
  spot: Spot;
  /** The frame under it on the stack. A function that is paused has none. */
  caller?: Frame;
  outcome?: Outcome;
  /** For a `new`: the class, and the object once some code has seen it. */
  making?: { readonly type: object; object?: object };
  /** The innermost line of the code under study among the frames under it. */
  private spotBelow: Spot = 0;

  constructor(
    private readonly probe: Probe,
    readonly body: Spot,
  ) {
    this.spot = body;
  }

  /** The innermost line of the code under study, in this frame or under it. Zero when there is none. */
  get studiedSpot(): Spot {
    return this.spot > 0 ? this.spot : this.spotBelow;
  }

  standOn(caller: Frame): void {
    this.caller = caller;
    this.spotBelow = caller.studiedSpot;
  }

  at(spot: Spot): void {
    this.resume();
    this.probe.at(spot);
  }

  isStub(body: Spot): void {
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
    this.outcome = { returned: value };
    return value;
  }

  throws(error: unknown): unknown {
    this.outcome = { threw: error };
    this.probe.origins.note(error, this.studiedSpot || this.spot);
    return error;
  }

  leave(): void {
    this.resume();
    this.probe.leave(this);
  }
}
