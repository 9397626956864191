import type { Card } from './card.js';
import type { Player } from './player.js';

/** A card that brings in money. */
export class CollectCard implements Card {
  /** Makes a card that is worth `amount` dollars. */
  constructor(
    readonly text: string,
    private readonly amount: number,
  ) {}

  /** Leaves the player richer by the amount. */
  applyTo(player: Player): void {
    player.addCash(this.amount);
  }
}
