export type Row = readonly [label: string, yours: string, reference: string];

/** The student's figures beside the reference's, in columns. */
export function besideReference(rows: readonly Row[]): string[] {
  const table: readonly Row[] = [['', 'Yours', 'The reference'], ...rows];
  const width = (column: 0 | 1): number => Math.max(...table.map((row) => row[column].length)) + 3;
  return table.map(([label, left, right]) => `  ${label.padEnd(width(0))}${left.padEnd(width(1))}${right}`.trimEnd());
}
