import type { Game } from './game.js';

/** Remembers the rolls of a game, so that they can be taken back. It knows no rule of bowling. */
export class GameHistory {
  private readonly rolls: number[] = [];
  private game: Game;

  /** Starts a game with `newGame`, which must give the same empty game at each call. */
  constructor(private readonly newGame: () => Game) {
    this.game = newGame();
  }

  /**
   * Makes a roll in the game, and remembers it.
   *
   * @throws RangeError if the game refuses the roll. Nothing changes.
   */
  roll(pins: number): void {
    this.game.roll(pins);
    this.rolls.push(pins);
  }

  /**
   * Replaces the game with one in which the latest roll was never made.
   *
   * @throws RangeError if there is no roll to take back.
   */
  undo(): void {
    if (this.rolls.length === 0) throw new RangeError('There is no roll to take back.');
    this.rolls.pop();
    this.game = this.newGame();
    for (const pins of this.rolls) this.game.roll(pins);
  }

  /** The game as it stands. After an undo it is another object, so ask each time. */
  getGame(): Game {
    return this.game;
  }
}
