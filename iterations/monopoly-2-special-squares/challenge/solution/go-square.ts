import type { Player } from './player.js';
import { Square } from './square.js';

/** The square that pays a salary. */
export class GoSquare extends Square {
  /** What the square pays, in dollars. */
  static readonly SALARY = 200;

  /** Pays the player $200. */
  override landedOn(player: Player): void {
    player.addCash(GoSquare.SALARY);
  }

  /** Pays the player $200, just as for a landing. */
  override passedBy(player: Player): void {
    player.addCash(GoSquare.SALARY);
  }
}
