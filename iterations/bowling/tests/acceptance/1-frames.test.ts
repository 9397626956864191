import { describe, expect, test } from 'vitest';
import { startGame } from '../../solution/main.js';
import { gameAfter, rowsOf } from './sheet.js';

describe('A new game', () => {
  test('has ten pins standing, and is not over', () => {
    const game = startGame(['Ada'], 10);
    expect(game.pinsStanding()).toBe(10);
    expect(game.isOver()).toBe(false);
  });

  test('shows no roll and no total', () => {
    expect(rowsOf(startGame(['Ada'], 3))).toEqual({ marks: '-,- -,- -,-', totals: '- - -' });
  });

  test('shares nothing with an earlier game', () => {
    const earlier = gameAfter([4], 2);
    const later = gameAfter([7], 2);
    expect(rowsOf(earlier).marks).toBe('4,- -,-');
    expect(rowsOf(later).marks).toBe('7,- -,-');
  });

  test('needs a player', () => {
    expect(() => startGame([], 10)).toThrow(RangeError);
  });

  test.each([0, -1, 2.5])('cannot have %d frames', (frames) => {
    expect(() => startGame(['Ada'], frames)).toThrow(RangeError);
  });
});

describe('An open frame', () => {
  test('has no total after its first roll', () => {
    expect(rowsOf(gameAfter([7], 3))).toEqual({ marks: '7,- -,- -,-', totals: '- - -' });
  });

  test('scores its pins', () => {
    expect(rowsOf(gameAfter([7, 2], 3))).toEqual({ marks: '7,2 -,- -,-', totals: '9 - -' });
  });

  test('shows a miss as 0, and a total of 0 as 0', () => {
    expect(rowsOf(gameAfter([0, 0], 3))).toEqual({ marks: '0,0 -,- -,-', totals: '0 - -' });
  });

  test('adds its score to the running total', () => {
    expect(rowsOf(gameAfter([7, 2, 3, 1], 3)).totals).toBe('9 13 -');
  });

  test('leaves the other pins for its second roll, and ten for the next frame', () => {
    expect(gameAfter([7]).pinsStanding()).toBe(3);
    expect(gameAfter([7, 2]).pinsStanding()).toBe(10);
  });

  test('makes no spare with a roll of the next frame', () => {
    expect(rowsOf(gameAfter([2, 5, 5, 1], 3))).toEqual({ marks: '2,5 5,1 -,-', totals: '7 13 -' });
  });
});

describe('A spare', () => {
  test('has no total until the next roll', () => {
    expect(rowsOf(gameAfter([7, 3], 3))).toEqual({ marks: '7,/ -,- -,-', totals: '- - -' });
  });

  test('scores ten and the next roll', () => {
    expect(rowsOf(gameAfter([7, 3, 4], 3))).toEqual({ marks: '7,/ 4,- -,-', totals: '14 - -' });
  });

  test('takes nothing from the roll after that', () => {
    expect(rowsOf(gameAfter([7, 3, 4, 2], 3)).totals).toBe('14 20 -');
  });

  test('may be a miss and then all ten', () => {
    expect(rowsOf(gameAfter([0, 10, 4], 3))).toEqual({ marks: '0,/ 4,- -,-', totals: '14 - -' });
  });

  test('scores twenty before a strike', () => {
    expect(rowsOf(gameAfter([7, 3, 10], 3)).totals).toBe('20 - -');
  });
});

describe('A strike', () => {
  test('ends its frame at once', () => {
    expect(rowsOf(gameAfter([10, 3], 3)).marks).toBe('X,- 3,- -,-');
    expect(gameAfter([10]).pinsStanding()).toBe(10);
  });

  test('has no total until two more rolls are made', () => {
    expect(rowsOf(gameAfter([10, 3], 3)).totals).toBe('- - -');
    expect(rowsOf(gameAfter([10, 10], 3)).totals).toBe('- - -');
  });

  test('scores ten and the next two rolls', () => {
    expect(rowsOf(gameAfter([10, 3, 4], 3)).totals).toBe('17 24 -');
  });

  test('scores twenty before a spare', () => {
    expect(rowsOf(gameAfter([10, 3, 7], 3)).totals).toBe('20 - -');
  });

  test('takes its bonus from two frames when another strike follows', () => {
    expect(rowsOf(gameAfter([10, 10, 4], 4)).totals).toBe('24 - - -');
    expect(rowsOf(gameAfter([10, 10, 4, 2], 4)).totals).toBe('24 40 46 -');
  });
});
