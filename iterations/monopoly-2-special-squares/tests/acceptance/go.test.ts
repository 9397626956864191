import { describe, expect, test } from 'vitest';
import { endingAfter } from './alone.js';
import { endingsOf, playRolls } from './game.js';
import { via } from './routes.js';

describe('the Go square', () => {
  test('landing on Go pays $200, to that player alone', () => {
    expect(endingsOf(playRolls(via(10, 20, 29, 0), via(10, 20, 29, 39)))).toEqual([
      'Player 1 ends on Go with $1700',
      'Player 2 ends on Square 39 with $1500',
    ]);
  });

  test('it pays at every landing', () => {
    expect(endingAfter(10, 20, 29, 0, 10, 20, 29, 0)).toBe('Player 1 ends on Go with $1900');
  });

  test('passing Go pays nothing', () => {
    expect(endingAfter(10, 20, 29, 39, 1)).toBe('Player 1 ends on Square 1 with $1500');
  });

  test('leaving Go pays nothing more', () => {
    expect(endingAfter(10, 20, 29, 0, 7)).toBe('Player 1 ends on Square 7 with $1700');
  });
});
