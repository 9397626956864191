import { describe, expect, test } from 'vitest';
import { Board } from '../../solution/board.js';
import { GoSquare } from '../../solution/go-square.js';
import { GoToJailSquare } from '../../solution/go-to-jail-square.js';
import { IncomeTaxSquare } from '../../solution/income-tax-square.js';
import { RegularSquare } from '../../solution/regular-square.js';

describe('Board', () => {
  test('starts at Go', () => {
    expect(new Board().getStartSquare()).toMatchObject({ name: 'Go', index: 0 });
  });

  test('comes round to the very same Go after the last square', () => {
    const board = new Board();
    const last = board.getSquare(board.getStartSquare(), 39);

    expect(board.getSquare(last, 1)).toBe(board.getStartSquare());
    expect(board.getSquare(last, 6).index).toBe(5);
  });

  test.each([
    { index: 0, name: 'Go', kind: GoSquare },
    { index: 4, name: 'Income-Tax', kind: IncomeTaxSquare },
    { index: 10, name: 'Jail', kind: RegularSquare },
    { index: 30, name: 'Go-To-Jail', kind: GoToJailSquare },
  ])('gives $name a square of the class that it needs', ({ index, name, kind }) => {
    const board = new Board();
    const square = board.getSquare(board.getStartSquare(), index);

    expect(square).toBeInstanceOf(kind);
    expect(square).toMatchObject({ name, index });
  });
});
