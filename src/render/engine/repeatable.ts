// Park and Miller's "minimal standard" generator.
const SEED = 1;
const MULTIPLIER = 48_271;
const MODULUS = 2 ** 31 - 1;

/** A clock that stands at the start of 1970, in a place where time is UTC. */
class StoppedDate extends Date {
  constructor(time: number = 0) {
    super(time);
  }

  override toString(): string {
    return this.toUTCString();
  }

  override getTimezoneOffset(): number {
    return 0;
  }
}

/** Stops this thread's clock and starts its random numbers afresh, so that a picture depends on its source alone. */
export function makeRepeatable(): void {
  let state = SEED;
  Math.random = (): number => {
    state = (state * MULTIPLIER) % MODULUS;
    return state / MODULUS;
  };
  Object.assign(globalThis, { Date: StoppedDate });
}
