import { Player } from './player.js';
import { Rack } from './rack.js';

/** A game of bowling: it knows whose turn it is, and when the pins are set up again. */
export class Game {
  private readonly players: readonly Player[];
  private readonly rack: Rack;
  /** How many turns are over. A turn is one player's frame. */
  private turn: number = 0;

  /**
   * Makes a full rack, and a player for each name. The first is to roll.
   *
   * @throws RangeError if there are no names, or if `frameCount` is not a whole number of at least 1.
   */
  constructor(
    names: readonly string[],
    private readonly frameCount: number,
  ) {
    throw new Error('not implemented: Game.constructor');
  }

  /**
   * Records a roll for the player whose turn it is. A turn lasts until their frame is finished. Each turn begins
   * with ten pins standing, and so does an extra roll after all have fallen.
   *
   * @throws RangeError if the game is over or the roll is impossible. Nothing changes.
   */
  roll(pins: number): void {
    throw new Error('not implemented: Game.roll');
  }

  /** How many pins the next roll faces, or 0 once the game is over. */
  pinsStanding(): number {
    throw new Error('not implemented: Game.pinsStanding');
  }

  /** Whether every player has had a turn at every frame. */
  isOver(): boolean {
    throw new Error('not implemented: Game.isOver');
  }

  /** The names of all who share the highest total, in playing order. Empty until the game is over. */
  winners(): string[] {
    throw new Error('not implemented: Game.winners');
  }

  /** The players, in playing order. */
  getPlayers(): readonly Player[] {
    throw new Error('not implemented: Game.getPlayers');
  }

  /** Passes the turn on, with all ten pins standing. */
  private startNextTurn(): void {
    throw new Error('not implemented: Game.startNextTurn');
  }
}
