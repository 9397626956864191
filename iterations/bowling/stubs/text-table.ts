import stringWidth from 'string-width';

/** Lines text up in columns. It knows nothing of bowling. */
export class TextTable {
  /** The spaces between a column's widest cell and the next column. */
  static readonly GAP = 3;

  private readonly rows: (readonly string[])[] = [];

  /** Adds a row at the bottom. One with no cells is an empty line. */
  addRow(cells: readonly string[]): void {
    throw new Error('not implemented: TextTable.addRow');
  }

  /**
   * The rows as lines, with cells aligned to the left and no spaces at a line's end. Widths are those on a
   * terminal, which `stringWidth` from the package `string-width` gives: `length` is wrong for `李` and for accents.
   */
  render(): string {
    throw new Error('not implemented: TextTable.render');
  }

  /** The width of each column's widest cell. */
  private columnWidths(): number[] {
    throw new Error('not implemented: TextTable.columnWidths');
  }
}
