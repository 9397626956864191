import type { Missile } from './missile.js';
import type { Occupant, Neighbourhood } from './occupant.js';

/** The invader or the cannon. The two differ only in their symbol, their rhythm and what they launch. */
export class Launcher implements Occupant {
  private ticks: number = 0;

  constructor(
    private readonly symbol: string,
    private readonly ticksPerLaunch: number,
    private readonly newMissile: () => Missile,
  ) {}

  getSymbol(): string {
    return this.symbol;
  }

  act(row: number, lane: Neighbourhood): void {
    this.ticks += 1;
    if (this.ticks % this.ticksPerLaunch !== 0) return;
    const missile = this.newMissile();
    if (!lane.at(row + missile.direction)) lane.put(missile, row + missile.direction);
  }

  takeHit(lane: Neighbourhood): void {
    lane.remove(this);
  }
}
