import type { Player } from './player.js';
import { Square } from './square.js';

/** A square that takes the same amount from everyone. */
export class LuxuryTaxSquare extends Square {
  /** What one visit costs, in dollars. */
  static readonly TAX = 100;

  /** Charges the player $100, even if that leaves them in debt. */
  override landedOn(player: Player): void {
    player.reduceCash(LuxuryTaxSquare.TAX);
  }
}
