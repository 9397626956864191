import type { Card } from './card.js';
import type { Player } from './player.js';

/** A pile of cards, which lends them out from the top and takes them back at the bottom. */
export class Deck {
  /** Makes a deck whose top card is the first of these. */
  constructor(private readonly cards: Card[]) {}

  /** Shows the player the top card, and lets it have its effect. */
  dealTo(player: Player): void {
    const [card] = this.cards.splice(0, 1);
    player.read(card);
    card.effect.happenTo(player, () => this.cards.push(card));
  }
}
