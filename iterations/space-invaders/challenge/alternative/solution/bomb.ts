import type { Occupant, Neighbourhood } from './occupant.js';

/** Falls until it hits something. */
export class Bomb implements Occupant {
  getSymbol(): string {
    return '!';
  }

  act(row: number, lane: Neighbourhood): void {
    const target = lane.at(row + 1);
    if (!target) return lane.put(this, row + 1);
    target.takeHit(lane);
    lane.remove(this);
  }

  takeHit(): void {}
}
