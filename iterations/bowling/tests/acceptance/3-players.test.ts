import { describe, expect, test } from 'vitest';
import { gameAfter, rowsOf } from './sheet.js';

const TWO = ['Ada', 'Ben'];
const THREE = ['Cy', 'Ada', 'Ben'];

describe('Taking turns', () => {
  test('each player bowls a whole frame, and then the first goes again', () => {
    const game = gameAfter([1, 2, 3, 4, 5], 3, TWO);
    expect(rowsOf(game, 'Ada').marks).toBe('1,2 5,- -,-');
    expect(rowsOf(game, 'Ben').marks).toBe('3,4 -,- -,-');
  });

  test('a strike passes the turn on', () => {
    expect(rowsOf(gameAfter([10, 3], 2, TWO), 'Ben').marks).toBe('3,- -,-');
  });

  test("a bonus comes from the player's own rolls", () => {
    const game = gameAfter([10, 1, 1, 3, 4], 3, TWO);
    expect(rowsOf(game, 'Ada').totals).toBe('17 24 -');
    expect(rowsOf(game, 'Ben').totals).toBe('2 - -');
  });

  test('a player bowls their extra rolls before the next one starts, at ten pins', () => {
    const game = gameAfter([7, 3, 4, 9], 1, TWO);
    expect(rowsOf(game, 'Ada').marks).toBe('7,/,4');
    expect(rowsOf(game, 'Ben').marks).toBe('9,-');
  });

  test('the game is over only when the last player has finished', () => {
    expect(gameAfter([3, 4, 5], 1, TWO).isOver()).toBe(false);
    expect(gameAfter([3, 4, 5, 1], 1, TWO).isOver()).toBe(true);
  });
});

describe('The winners', () => {
  test('are nobody until the game is over', () => {
    expect(gameAfter([10, 10, 10, 0], 1, TWO).winners()).toEqual([]);
  });

  test('are the one player with the highest total', () => {
    expect(gameAfter([4, 5, 5, 5, 2, 0, 3], 1, THREE).winners()).toEqual(['Ada']);
  });

  test('are all who tie for it, in playing order', () => {
    expect(gameAfter([4, 5, 1, 1, 9, 0, 2, 3], 1, [...THREE, 'Di']).winners()).toEqual(['Cy', 'Ben']);
  });

  test('may have scored nothing', () => {
    expect(gameAfter([0, 0], 1).winners()).toEqual(['Ada']);
  });
});
