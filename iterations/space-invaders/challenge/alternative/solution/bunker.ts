import type { Occupant, Neighbourhood } from './occupant.js';

const LOOKS = ['#', '=', '_'];

/** Stands three hits, and counts them. */
export class Bunker implements Occupant {
  private hits: number = 0;

  getSymbol(): string {
    return LOOKS[this.hits];
  }

  act(): void {}

  takeHit(lane: Neighbourhood): void {
    this.hits += 1;
    if (this.hits === LOOKS.length) lane.remove(this);
  }

  /** How often it has been hit. It can still be asked when it has left the lane. */
  getHits(): number {
    return this.hits;
  }
}
