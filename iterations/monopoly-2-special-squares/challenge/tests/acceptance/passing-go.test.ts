import { describe, expect, test } from 'vitest';
import { endingAfter } from '../../../tests/acceptance/alone.js';
import { endingsOf, playRolls } from '../../../tests/acceptance/game.js';
import { via } from '../../../tests/acceptance/routes.js';

describe('passing Go', () => {
  test('it pays $200, to that player alone', () => {
    expect(endingsOf(playRolls(via(10, 22, 33, 2), via(10, 22, 33, 39)))).toEqual([
      'Player 1 ends on Square 2 with $1700',
      'Player 2 ends on Square 39 with $1500',
    ]);
  });

  test('the shortest move past Go pays, and so do the longest', () => {
    expect(endingAfter(10, 22, 33, 39, 1)).toBe('Player 1 ends on Square 1 with $1700');
    expect(endingAfter(10, 22, 33, 39, 11)).toBe('Player 1 ends on Square 11 with $1700');
    expect(endingAfter(10, 22, 29, 1)).toBe('Player 1 ends on Square 1 with $1700');
  });

  test('it pays on every lap', () => {
    expect(endingAfter(10, 22, 33, 2, 10, 22, 33, 2)).toBe('Player 1 ends on Square 2 with $1900');
  });

  test('landing on Go pays $200, not $400', () => {
    expect(endingAfter(10, 22, 33, 0)).toBe('Player 1 ends on Go with $1700');
  });

  test('leaving Go pays nothing, at the start or later', () => {
    expect(endingAfter(7)).toBe('Player 1 ends on Square 7 with $1500');
    expect(endingAfter(10, 22, 33, 0, 7)).toBe('Player 1 ends on Square 7 with $1700');
  });

  test('the trip to Jail does not pass Go, and nor does the move after it', () => {
    expect(endingAfter(10, 20, 30, 15)).toBe('Player 1 ends on Square 15 with $1500');
  });

  test('the $200 comes before the landing, so Income-Tax takes $170 of $1700', () => {
    expect(endingAfter(10, 22, 33, 4)).toBe('Player 1 ends on Income-Tax with $1530');
  });
});
