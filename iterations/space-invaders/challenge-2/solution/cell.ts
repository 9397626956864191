/** A place on the board. It is a value: it never changes, and two with the same numbers are equal. */
export class Cell {
  /** Names a place, which need not lie within any board. */
  constructor(
    /** Counted from 0, at the left. */
    readonly column: number,
    /** Counted from 0, at the top. */
    readonly row: number,
  ) {}

  /** The cell one row up. */
  above(): Cell {
    return new Cell(this.column, this.row - 1);
  }

  /** The cell one row down. */
  below(): Cell {
    return new Cell(this.column, this.row + 1);
  }

  /** Whether the other cell is the same place. */
  equals(other: Cell): boolean {
    return this.column === other.column && this.row === other.row;
  }
}
