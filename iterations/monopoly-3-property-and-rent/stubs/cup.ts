import { Die } from './die.js';

type CupState = 'not rolled' | 'rolled';

/** Holds the dice, rolls them together, and knows their total. */
export class Cup {
  private readonly dice: readonly Die[];
  /** A new cup is `not rolled`. */
  private state: CupState = 'not rolled';

  /** Creates two dice that take their faces from `randomFace`. */
  constructor(randomFace: () => number) {
    this.dice = [new Die(randomFace), new Die(randomFace)];
  }

  /** Rolls each die once. The cup is then `rolled`. */
  roll(): void {
    for (const die of this.dice) {
      die.roll();
    }
    this.state = 'rolled';
  }

  /**
   * Asks each die for its face, and gives the sum. It stays the same until the next roll.
   * @throws Error if the cup is `not rolled`.
   */
  getTotal(): number {
    if (this.state === 'not rolled') throw new Error('A cup has no total until it is rolled.');
    return this.dice.reduce((total, die) => total + die.getFaceValue(), 0);
  }
}
