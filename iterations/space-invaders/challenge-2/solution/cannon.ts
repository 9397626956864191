import { Shot } from './shot.js';
import { Sprite } from './sprite.js';

/** Stands on the ground, and fires upwards. */
export class Cannon extends Sprite {
  /** How often it fires. */
  static readonly TICKS_PER_SHOT = 4;

  private ticks: number = 0;

  /** At every fourth tick, puts a new shot in the cell above, if that is empty. */
  override tick(): void {
    this.ticks += 1;
    if (this.ticks % Cannon.TICKS_PER_SHOT === 0) this.board.add(new Shot(this.board, this.cell.above()));
  }

  /** Always `A`. */
  override getSymbol(): string {
    return 'A';
  }
}
