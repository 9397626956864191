import { Cell } from './cell.js';
import type { Sprite } from './sprite.js';

/** A grid of cells, which knows the sprites that are on it. */
export class GameBoard {
  private readonly sprites: Set<Sprite> = new Set();

  /** Makes an empty board. */
  constructor(
    private readonly columnCount: number,
    private readonly rowCount: number,
  ) {}

  /** Puts the sprite on the board. */
  add(sprite: Sprite): void {
    throw new Error('not implemented: GameBoard.add');
  }

  /** Takes the sprite off the board. */
  remove(sprite: Sprite): void {
    throw new Error('not implemented: GameBoard.remove');
  }

  /** The sprite in this cell, or undefined if it is empty. */
  spriteAt(cell: Cell): Sprite | undefined {
    throw new Error('not implemented: GameBoard.spriteAt');
  }

  /** Whether the cell lies within the board's edges. */
  contains(cell: Cell): boolean {
    throw new Error('not implemented: GameBoard.contains');
  }

  /** The sprites, oldest first. The list is a copy, so sprites may come and go while a caller walks it. */
  getSprites(): Sprite[] {
    throw new Error('not implemented: GameBoard.getSprites');
  }

  /** Every cell, row by row from the top left. */
  getRows(): Cell[][] {
    throw new Error('not implemented: GameBoard.getRows');
  }
}
