import type { Occupant, Neighbourhood } from './occupant.js';

/** The one column in which anything happens. It alone knows where each occupant is. */
export class Lane implements Neighbourhood {
  /** Each occupant's row, with the oldest occupant first. */
  private readonly rows: Map<Occupant, number> = new Map();

  /** Makes an empty lane of so many rows. */
  constructor(readonly height: number) {}

  put(occupant: Occupant, row: number): void {
    if (row >= 0 && row < this.height) this.rows.set(occupant, row);
    else this.remove(occupant);
  }

  remove(occupant: Occupant): void {
    this.rows.delete(occupant);
  }

  at(row: number): Occupant | undefined {
    return [...this.rows.keys()].find((occupant) => this.rows.get(occupant) === row);
  }

  /** Lets each occupant act once, unless it arrives or is removed during this tick. */
  tick(): void {
    for (const [occupant, row] of new Map(this.rows)) {
      if (this.rows.has(occupant)) occupant.act(row, this);
    }
  }
}
