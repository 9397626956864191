import type { Player } from './player.js';
import { PropertySquare } from './property-square.js';

/** A utility, whose rent depends on the dice. */
export class UtilitySquare extends PropertySquare {
  /** What each spot on the dice adds to the rent, in dollars. */
  static readonly RENT_PER_SPOT = 4;

  /** Four times the roll that brought the visitor here. The dice are not rolled again. */
  override getRent(visitor: Player): number {
    throw new Error('not implemented: UtilitySquare.getRent');
  }
}
