import type { Card } from './card.js';
import type { Player } from './player.js';

/** A card that moves a player the wrong way round the board. */
export class GoBackCard implements Card {
  /** Makes a card that goes back by so many squares. */
  constructor(
    readonly text: string,
    private readonly steps: number,
  ) {}

  /** Lands the player that many squares behind where they stand. */
  applyTo(player: Player): void {
    player.move(-this.steps);
  }
}
