import type { Occupant, Neighbourhood } from './occupant.js';

/** A bomb or a shot. The two differ only in their symbol and their direction. */
export class Missile implements Occupant {
  /** Makes a missile that goes down if `direction` is 1, and up if it is -1. */
  constructor(
    private readonly symbol: string,
    readonly direction: number,
  ) {}

  getSymbol(): string {
    return this.symbol;
  }

  act(row: number, lane: Neighbourhood): void {
    const target = lane.at(row + this.direction);
    if (!target) return lane.put(this, row + this.direction);
    target.takeHit(lane);
    lane.remove(this);
  }

  takeHit(lane: Neighbourhood): void {
    lane.remove(this);
  }
}
