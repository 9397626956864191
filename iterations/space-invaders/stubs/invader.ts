import { Sprite } from './sprite.js';

/** Hovers, and drops bombs. */
export class Invader extends Sprite {
  /** How often it drops one. */
  static readonly TICKS_PER_BOMB = 5;

  private ticks: number = 0;

  /** At every fifth tick, puts a new bomb in the cell below. It counts ticks, and never waits for them. */
  override tick(): void {
    throw new Error('not implemented: Invader.tick');
  }

  /** Always `W`. */
  override getSymbol(): string {
    throw new Error('not implemented: Invader.getSymbol');
  }
}
