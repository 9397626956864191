/** The pins at the end of the lane. It is the one judge of whether a roll is possible. */
export class Rack {
  /** How many pins a full rack has. */
  static readonly PINS = 10;

  private standing: number = Rack.PINS;

  /**
   * Takes this many pins away.
   *
   * @throws RangeError if `pins` is not a whole number from 0 to 10, or if fewer are standing. Nothing changes.
   */
  knockDown(pins: number): void {
    throw new Error('not implemented: Rack.knockDown');
  }

  /** How many pins are still up. */
  getStanding(): number {
    throw new Error('not implemented: Rack.getStanding');
  }

  /** Sets all ten pins up again. */
  reset(): void {
    throw new Error('not implemented: Rack.reset');
  }
}
