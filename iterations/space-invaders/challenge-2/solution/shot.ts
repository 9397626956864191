import type { Cell } from './cell.js';
import { Missile } from './missile.js';

/** A missile that rises. */
export class Shot extends Missile {
  /** Always `^`. */
  override getSymbol(): string {
    return '^';
  }

  protected override getCellAhead(): Cell {
    return this.cell.above();
  }
}
