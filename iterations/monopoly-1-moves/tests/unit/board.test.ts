import { describe, expect, test } from 'vitest';
import { Board } from '../../solution/board.js';

describe('Board', () => {
  test('starts at Go', () => {
    expect(new Board().getStartSquare()).toMatchObject({ name: 'Go', index: 0 });
  });

  test('finds the square at a distance from another', () => {
    const board = new Board();
    const seventh = board.getSquare(board.getStartSquare(), 7);

    expect(board.getSquare(seventh, 5)).toMatchObject({ name: 'Square 12', index: 12 });
  });

  test('comes round to the very same Go after the last square', () => {
    const board = new Board();
    const last = board.getSquare(board.getStartSquare(), 39);

    expect(board.getSquare(last, 1)).toBe(board.getStartSquare());
    expect(board.getSquare(last, 6).index).toBe(5);
  });
});
