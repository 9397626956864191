import type { Card } from './card.js';
import type { Player } from './player.js';

/** A card that makes a prisoner of whoever draws it. */
export class GoToJailCard implements Card {
  /** Makes a card with these words on it. */
  constructor(readonly text: string) {}

  /** Leaves the player in jail. */
  applyTo(player: Player): void {
    player.goToJail();
  }
}
