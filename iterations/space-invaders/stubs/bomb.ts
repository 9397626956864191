import { Sprite } from './sprite.js';

/** A bomb falls until it explodes on something, or is lost off the bottom of the board. */
export type BombState = 'falling' | 'exploded' | 'lost';

/** Falls one cell a tick, and hits whatever is in its way. */
export class Bomb extends Sprite {
  private state: BombState = 'falling';

  /** Falls if the cell below is empty. Otherwise it hits what is there, if anything, and erases itself. */
  override tick(): void {
    throw new Error('not implemented: Bomb.tick');
  }

  /** Always `!`. */
  override getSymbol(): string {
    throw new Error('not implemented: Bomb.getSymbol');
  }

  /** Moves one cell down. */
  private fall(): void {
    throw new Error('not implemented: Bomb.fall');
  }

  /** Hits the target, which decides for itself what that does to it. */
  private explodeOn(target: Sprite): void {
    throw new Error('not implemented: Bomb.explodeOn');
  }
}
