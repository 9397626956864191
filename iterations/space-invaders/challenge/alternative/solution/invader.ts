import { Bomb } from './bomb.js';
import type { Occupant, Neighbourhood } from './occupant.js';

/** Drops a bomb at every fifth tick. */
export class Invader implements Occupant {
  private ticks: number = 0;

  getSymbol(): string {
    return 'W';
  }

  act(row: number, lane: Neighbourhood): void {
    this.ticks += 1;
    if (this.ticks % 5 === 0) lane.put(new Bomb(), row + 1);
  }

  takeHit(): void {}
}
