import { Die } from './die.js';

type CupState = 'not rolled' | 'rolled';

/** Holds the dice, rolls them together, and knows their total. */
export class Cup {
  private readonly dice: readonly Die[];
  /** A new cup is `not rolled`. */
  private state: CupState = 'not rolled';

  /** Creates two dice that take their faces from `randomFace`. */
  constructor(randomFace: () => number) {
    throw new Error('not implemented: Cup.constructor');
  }

  /** Gives every die a new face. The cup is then `rolled`. */
  roll(): void {
    throw new Error('not implemented: Cup.roll');
  }

  /**
   * The sum of the faces that are up. It stays the same until the next roll.
   * @throws Error if the cup is `not rolled`.
   */
  getTotal(): number {
    throw new Error('not implemented: Cup.getTotal');
  }
}
