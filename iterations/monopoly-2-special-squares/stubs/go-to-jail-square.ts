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

  /** Leaves the player on the jail. That is not a landing, so the jail itself does nothing to them. */
  override landedOn(player: Player): void {
    throw new Error('not implemented: GoToJailSquare.landedOn');
  }
}
