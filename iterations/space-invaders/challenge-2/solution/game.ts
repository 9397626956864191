import { Bunker } from './bunker.js';
import { Cannon } from './cannon.js';
import { Cell } from './cell.js';
import { GameBoard } from './game-board.js';
import { Invader } from './invader.js';
import { ScoreCounter } from './score-counter.js';

/** Sets the scene and keeps time. What happens in a tick is up to each sprite. */
export class Game {
  /** The board's width, in cells. */
  static readonly COLUMNS = 5;

  private readonly board: GameBoard;
  private readonly counter: ScoreCounter = new ScoreCounter();

  /**
   * Puts an invader in the middle of the top row and a bunker under it, `gap` empty cells apart. If there is a
   * cannon, it is as far again under the bunker.
   *
   * @throws RangeError if `gap` is not a whole number of at least 1.
   */
  constructor(gap: number, hasCannon: boolean) {
    if (!Number.isInteger(gap) || gap < 1) {
      throw new RangeError(`The gap must be a whole number of cells, at least 1, not ${gap}.`);
    }
    const middle = Math.floor(Game.COLUMNS / 2);
    this.board = new GameBoard(Game.COLUMNS, hasCannon ? 2 * gap + 3 : gap + 2);
    this.board.add(new Invader(this.board, new Cell(middle, 0)));
    this.board.add(new Bunker(this.board, new Cell(middle, gap + 1), this.counter));
    if (hasCannon) this.board.add(new Cannon(this.board, new Cell(middle, 2 * gap + 2)));
  }

  /** Lets this many ticks pass. In each, every sprite that was there at its start, and still is, takes one step. */
  advance(ticks: number): void {
    for (let tick = 0; tick < ticks; tick++) {
      for (const sprite of this.board.getSprites()) {
        if (this.board.has(sprite)) sprite.tick();
      }
    }
  }

  /** The board, for a view to look at. */
  getBoard(): GameBoard {
    return this.board;
  }

  /** How often the bunker has been hit. */
  getHits(): number {
    return this.counter.getHits();
  }
}
