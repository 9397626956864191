import type { Cell } from './cell.js';
import type { GameBoard } from './game-board.js';

/** Anything that takes up a cell of the board. */
export abstract class Sprite {
  /** Makes a sprite for this cell. Whoever makes it adds it to the board. */
  constructor(
    protected readonly board: GameBoard,
    protected cell: Cell,
  ) {}

  /** Takes one short step and returns, so that no sprite holds the others up. By default it does nothing. */
  tick(): void {}

  /** Answers a hit by a missile. By default that is the end of the sprite. */
  hit(): void {
    this.erase();
  }

  /** Whether the sprite is in this cell. */
  isAt(cell: Cell): boolean {
    return this.cell.equals(cell);
  }

  /** Whether the two sprites are in the same cell. */
  overlaps(other: Sprite): boolean {
    return other.isAt(this.cell);
  }

  /** The one character that pictures the sprite as it is now. */
  abstract getSymbol(): string;

  /** Takes the sprite off the board, for good. */
  protected erase(): void {
    this.board.remove(this);
  }
}
