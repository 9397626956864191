import type { Player } from './player.js';
import { Square } from './square.js';

/** A square that takes a tenth of a player's worth, up to a limit. */
export class IncomeTaxSquare extends Square {
  /** The most that one visit costs, in dollars. */
  static readonly MAXIMUM_TAX = 200;

  /** Charges the player 10% of their net worth, rounded down: $200 at most, and $0 if their worth is below zero. */
  override landedOn(player: Player): void {
    throw new Error('not implemented: IncomeTaxSquare.landedOn');
  }
}
