import { GameBoard } from './game-board.js';
import { ScoreCounter } from './score-counter.js';

/** Sets the scene and keeps time. What happens in a tick is up to each sprite. */
export class Game {
  /** The board's width, in cells. */
  static readonly COLUMNS = 5;

  private readonly board: GameBoard;
  private readonly counter: ScoreCounter;

  /**
   * Puts an invader in the middle of the top row and a bunker under it in the bottom row, `gap` empty cells apart.
   *
   * @throws RangeError if `gap` is not a whole number of at least 1.
   */
  constructor(gap: number) {
    throw new Error('not implemented: Game.constructor');
  }

  /** Lets this many ticks pass. In each, every sprite that was on the board at its start takes one step. */
  advance(ticks: number): void {
    throw new Error('not implemented: Game.advance');
  }

  /** The board, for a view to look at. */
  getBoard(): GameBoard {
    throw new Error('not implemented: Game.getBoard');
  }

  /** How many bombs have hit the bunker. */
  getHits(): number {
    throw new Error('not implemented: Game.getHits');
  }
}
