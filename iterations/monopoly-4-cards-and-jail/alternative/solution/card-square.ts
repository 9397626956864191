import type { Deck } from './deck.js';
import type { Player } from './player.js';
import { Square } from './square.js';

/** Chance or Community Chest. The two differ only in the deck that they hold. */
export class CardSquare extends Square {
  /** Makes a square that shares `deck` with the others of its name. */
  constructor(
    name: string,
    index: number,
    private readonly deck: Deck,
  ) {
    super(name, index);
  }

  /** Makes the player obey the deck's top card. */
  override landedOn(player: Player): void {
    this.deck.dealTo(player);
  }
}
