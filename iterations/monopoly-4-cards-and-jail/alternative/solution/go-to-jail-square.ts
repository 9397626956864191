import type { JailSquare } from './jail-square.js';
import type { Player } from './player.js';
import { Square } from './square.js';

/** The square that sends a player to jail. */
export class GoToJailSquare extends Square {
  /** Makes a square that sends its visitors to `jail`. */
  constructor(
    name: string,
    index: number,
    private readonly jail: JailSquare,
  ) {
    super(name, index);
  }

  /** Leaves the player in jail. */
  override landedOn(player: Player): void {
    this.jail.admit(player);
  }
}
