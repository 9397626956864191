import type { Player } from './player.js';
import { Square } from './square.js';

/** The square that sends a player to jail. */
export class GoToJailSquare extends Square {
  /** Makes a square that sends its visitors to `jail`. */
  constructor(
    name: string,
    index: number,
    private readonly jail: Square,
  ) {
    super(name, index);
  }

  /** Sets the player's location to the jail. That is not a landing, so the jail's own `landedOn` is not called. */
  override landedOn(player: Player): void {
    throw new Error('not implemented: GoToJailSquare.landedOn');
  }
}
