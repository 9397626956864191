import type { Card } from './card.js';
import type { Player } from './player.js';

/** A card that costs money. */
export class PayCard implements Card {
  /** Makes a card that costs `amount` dollars. */
  constructor(
    readonly text: string,
    private readonly amount: number,
  ) {}

  /** Leaves the player poorer by the amount, and in debt if need be. */
  applyTo(player: Player): void {
    player.reduceCash(this.amount);
  }
}
