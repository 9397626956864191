/** What is printed on one square of the board. */
export type SquarePlan = {
  readonly index: number;
  readonly name: string;
  readonly kind: 'regular' | 'go' | 'income-tax' | 'luxury-tax' | 'go-to-jail';
};

/** The index of the square that Go-To-Jail sends a player to. */
export const JAIL_INDEX = 10;

/** The squares of the board, clockwise from Go. */
export const BOARD_LAYOUT: readonly SquarePlan[] = [
  { index: 0, name: 'Go', kind: 'go' },
  { index: 1, name: 'Square 1', kind: 'regular' },
  { index: 2, name: 'Square 2', kind: 'regular' },
  { index: 3, name: 'Square 3', kind: 'regular' },
  { index: 4, name: 'Income-Tax', kind: 'income-tax' },
  { index: 5, name: 'Square 5', kind: 'regular' },
  { index: 6, name: 'Square 6', kind: 'regular' },
  { index: 7, name: 'Square 7', kind: 'regular' },
  { index: 8, name: 'Square 8', kind: 'regular' },
  { index: 9, name: 'Square 9', kind: 'regular' },
  { index: 10, name: 'Jail', kind: 'regular' },
  { index: 11, name: 'Square 11', kind: 'regular' },
  { index: 12, name: 'Square 12', kind: 'regular' },
  { index: 13, name: 'Square 13', kind: 'regular' },
  { index: 14, name: 'Square 14', kind: 'regular' },
  { index: 15, name: 'Square 15', kind: 'regular' },
  { index: 16, name: 'Square 16', kind: 'regular' },
  { index: 17, name: 'Square 17', kind: 'regular' },
  { index: 18, name: 'Square 18', kind: 'regular' },
  { index: 19, name: 'Square 19', kind: 'regular' },
  { index: 20, name: 'Square 20', kind: 'regular' },
  { index: 21, name: 'Square 21', kind: 'regular' },
  { index: 22, name: 'Square 22', kind: 'regular' },
  { index: 23, name: 'Square 23', kind: 'regular' },
  { index: 24, name: 'Square 24', kind: 'regular' },
  { index: 25, name: 'Square 25', kind: 'regular' },
  { index: 26, name: 'Square 26', kind: 'regular' },
  { index: 27, name: 'Square 27', kind: 'regular' },
  { index: 28, name: 'Square 28', kind: 'regular' },
  { index: 29, name: 'Square 29', kind: 'regular' },
  { index: 30, name: 'Go-To-Jail', kind: 'go-to-jail' },
  { index: 31, name: 'Square 31', kind: 'regular' },
  { index: 32, name: 'Square 32', kind: 'regular' },
  { index: 33, name: 'Square 33', kind: 'regular' },
  { index: 34, name: 'Square 34', kind: 'regular' },
  { index: 35, name: 'Square 35', kind: 'regular' },
  { index: 36, name: 'Square 36', kind: 'regular' },
  { index: 37, name: 'Square 37', kind: 'regular' },
  { index: 38, name: 'Luxury Tax', kind: 'luxury-tax' },
  { index: 39, name: 'Square 39', kind: 'regular' },
];
