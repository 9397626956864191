import type { FrameFactory } from './frame-factories.js';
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
    factory: FrameFactory,
  ) {
    if (names.length === 0) throw new RangeError('A game needs at least one player.');
    if (!Number.isInteger(frameCount) || frameCount < 1) {
      throw new RangeError(`A game needs a whole number of frames, at least 1, not ${frameCount}.`);
    }
    this.rack = new Rack();
    this.players = names.map((name) => new Player(name, frameCount, factory));
  }

  /**
   * Records a roll for the player whose turn it is. A turn lasts until their frame is finished. Each turn begins
   * with ten pins standing, and so does an extra roll after all have fallen.
   *
   * @throws RangeError if the game is over or the roll is impossible. Nothing changes.
   */
  roll(pins: number): void {
    if (this.isOver()) throw new RangeError('The game is over.');
    const player = this.players[this.turn % this.players.length];
    const frameIndex = Math.floor(this.turn / this.players.length);

    this.rack.knockDown(pins);
    player.roll(pins);
    if (player.hasFinishedFrame(frameIndex)) this.startNextTurn();
    else if (this.rack.getStanding() === 0) this.rack.reset();
  }

  /** How many pins the next roll faces, or 0 once the game is over. */
  pinsStanding(): number {
    return this.isOver() ? 0 : this.rack.getStanding();
  }

  /** Whether every player has had a turn at every frame. */
  isOver(): boolean {
    return this.turn === this.players.length * this.frameCount;
  }

  /** The names of all who share the highest total, in playing order. Empty until the game is over. */
  winners(): string[] {
    if (!this.isOver()) return [];
    const best = Math.max(...this.players.map((player) => player.getTotal()));
    return this.players.filter((player) => player.getTotal() === best).map((player) => player.name);
  }

  /** The players, in playing order. */
  getPlayers(): readonly Player[] {
    return this.players;
  }

  /** Passes the turn on, with all ten pins standing. */
  private startNextTurn(): void {
    this.turn += 1;
    this.rack.reset();
  }
}
