import type { Cell } from './cell.js';
import { Sprite } from './sprite.js';

/** Flies one cell a tick, and hits whatever is in its way. */
export abstract class Missile extends Sprite {
  /** Moves on if the cell ahead is empty and on the board. Otherwise it hits what is there, if anything, and is gone. */
  override tick(): void {
    const ahead = this.getCellAhead();
    const target = this.board.spriteAt(ahead);
    target?.hit();
    if (target || !this.board.contains(ahead)) this.erase();
    else this.cell = ahead;
  }

  /** The next cell on its way. */
  protected abstract getCellAhead(): Cell;
}
