import { Rack } from './rack.js';

/** What one kind of bowling makes of a frame's rolls. The kinds differ only in a number, so one class serves both. */
export class Rules {
  /** Two rolls to a frame. */
  static readonly TENPIN = new Rules(2);
  /** Three rolls to a frame. */
  static readonly DUCKPIN = new Rules(3);

  private constructor(
    /** The most rolls that a player has at one rack. */
    readonly rollsPerFrame: number,
  ) {}

  /** Whether a frame with these rolls has no more of its own to come. */
  endsFrame(rolls: readonly number[]): boolean {
    return rolls.length === this.rollsPerFrame || pinsOf(rolls) === Rack.PINS;
  }

  /** How many later rolls count as well: two for a strike, one for a spare, and otherwise none. */
  bonusRollsFor(rolls: readonly number[]): number {
    return pinsOf(rolls) === Rack.PINS ? 3 - rolls.length : 0;
  }
}

/** The pins of all these rolls together. */
export function pinsOf(rolls: readonly number[]): number {
  return rolls.reduce((total, pins) => total + pins, 0);
}
