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

  /** Puts the sprite on the board, unless its cell is taken. */
  add(sprite: Sprite): void {
    if (!this.getSprites().some((other) => other.overlaps(sprite))) this.sprites.add(sprite);
  }

  /** Takes the sprite off the board. */
  remove(sprite: Sprite): void {
    this.sprites.delete(sprite);
  }

  /** Whether the sprite is still on the board. */
  has(sprite: Sprite): boolean {
    return this.sprites.has(sprite);
  }

  /** The sprite in this cell, or undefined if it is empty. */
  spriteAt(cell: Cell): Sprite | undefined {
    return [...this.sprites].find((sprite) => sprite.isAt(cell));
  }

  /** Whether the cell lies within the board's edges. */
  contains(cell: Cell): boolean {
    return cell.column >= 0 && cell.column < this.columnCount && cell.row >= 0 && cell.row < this.rowCount;
  }

  /** The sprites, oldest first. The list is a copy, so sprites may come and go while a caller walks it. */
  getSprites(): Sprite[] {
    return [...this.sprites];
  }

  /** Every cell, row by row from the top left. */
  getRows(): Cell[][] {
    return Array.from({ length: this.rowCount }, (_, row) =>
      Array.from({ length: this.columnCount }, (_, column) => new Cell(column, row)),
    );
  }
}
