import type { LocationId } from '../instrument/catalogue.js';

const [SEGMENT, LOCATION, STEPS, LOOP_DEPTH, FIRST_LOOP] = [0, 1, 2, 3, 4];
const MOST_LOOPS = 256;

/** Where the running code is, in memory that the host can read while that code never yields. */
export class ExecutionPosition {
  private readonly slots: Float64Array;

  constructor(readonly memory = new SharedArrayBuffer((FIRST_LOOP + 2 * MOST_LOOPS) * Float64Array.BYTES_PER_ELEMENT)) {
    this.slots = new Float64Array(memory);
  }

  /** Changes whenever the limits start afresh. */
  get segment(): number {
    return this.slot(SEGMENT);
  }

  /** Zero while the tool's own code runs, whose time is not held against the user's. */
  get location(): LocationId {
    return this.slot(LOCATION);
  }

  get steps(): number {
    return this.slot(STEPS);
  }

  beginSegment(): void {
    this.slots[SEGMENT] = this.segment + 1;
    this.slots.fill(0, LOCATION, FIRST_LOOP);
  }

  moveTo(location: LocationId): void {
    this.slots[LOCATION] = location;
    this.slots[STEPS] = this.steps + 1;
  }

  /** Returns what `endLoop` needs. */
  startLoop(location: LocationId): number {
    const depth = this.slot(LOOP_DEPTH);
    if (depth < MOST_LOOPS) {
      this.slots[FIRST_LOOP + 2 * depth] = location;
      this.slots[FIRST_LOOP + 2 * depth + 1] = this.steps;
      this.slots[LOOP_DEPTH] = depth + 1;
    }
    return depth;
  }

  endLoop(depth: number): void {
    this.slots[LOOP_DEPTH] = Math.min(depth, this.slot(LOOP_DEPTH));
  }

  /**
   * The innermost loop that has been going for most of the segment. The line that happens to be running
   * when a limit is reached is a matter of chance, and is seldom the one to fix.
   */
  runawayLoop(): LocationId | undefined {
    for (let depth = this.slot(LOOP_DEPTH) - 1; depth >= 0; depth--) {
      if (this.slot(FIRST_LOOP + 2 * depth + 1) <= this.steps / 2) return this.slot(FIRST_LOOP + 2 * depth);
    }
    return undefined;
  }

  private slot(index: number): number {
    return this.slots[index] ?? 0;
  }
}
