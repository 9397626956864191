import type { Cost } from '../../workbook/cost.js';
import { colour, harmless } from './terminal.js';

const ROWS: readonly (readonly [label: string, cells: (cost: Cost) => readonly string[]])[] = [
  ['New classes', (cost) => cost.added],
  ['Edited classes', (cost) => cost.edited],
  ['Removed classes', (cost) => cost.removed],
  ['Untouched classes', (cost) => [String(cost.untouched)]],
  ['New couplings', (cost) => cost.couplings],
  ['Lines', (cost) => [`${cost.linesAdded} added, ${cost.linesRemoved} removed`]],
];

/** The student's change beside the reference's. */
export function costText(yours: Cost, reference: Cost): string[] {
  const rows = ROWS.flatMap(([label, cellsOf]) => {
    const [left, right] = [cellsOf(yours), cellsOf(reference)];
    const cell = (cells: readonly string[], index: number): string =>
      harmless(cells[index] ?? (index === 0 ? 'none' : ''));
    const height = Math.max(1, left.length, right.length);
    return Array.from(
      { length: height },
      (_, index) => [index === 0 ? label : '', cell(left, index), cell(right, index)] as const,
    );
  });
  const table = [['', 'Yours', 'The reference'] as const, ...rows];
  const width = (column: 0 | 1): number => Math.max(...table.map((row) => row[column].length)) + 3;
  return [
    colour.bold('The cost of the change'),
    ...table.map(([label, left, right]) => `  ${label.padEnd(width(0))}${left.padEnd(width(1))}${right}`.trimEnd()),
    'These are facts to think about, not a score. Why did each edited class have to change?',
    '',
  ];
}
