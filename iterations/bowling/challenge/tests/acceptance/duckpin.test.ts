import { describe, expect, test } from 'vitest';
import { finalTotalOf, rowsOf, times } from '../../../tests/acceptance/sheet.js';
import { startGame } from '../../solution/main.js';

function duckpinAfter(rolls: number[], frames = 10, names = ['Ada']) {
  const game = startGame(names, frames, 'duckpin');
  for (const pins of rolls) game.roll(pins);
  return game;
}

describe('A duckpin frame', () => {
  test('has three boxes', () => {
    expect(rowsOf(duckpinAfter([], 2)).marks).toBe('-,-,- -,-,-');
  });

  test('goes on after two rolls, at the pins that are left', () => {
    const game = duckpinAfter([5, 3], 2);
    expect(rowsOf(game)).toEqual({ marks: '5,3,- -,-,-', totals: '- -' });
    expect(game.pinsStanding()).toBe(2);
    expect(() => game.roll(3)).toThrow(RangeError);
  });

  test('scores the pins of its three rolls, and then the turn passes', () => {
    const game = duckpinAfter([5, 3, 1, 4], 2, ['Ada', 'Ben']);
    expect(rowsOf(game, 'Ada')).toEqual({ marks: '5,3,1 -,-,-', totals: '9 -' });
    expect(rowsOf(game, 'Ben').marks).toBe('4,-,- -,-,-');
  });
});

describe('Ten with the third roll', () => {
  test('scores ten at once, with no bonus, and is written as a number', () => {
    expect(rowsOf(duckpinAfter([5, 3, 2], 2))).toEqual({ marks: '5,3,2 -,-,-', totals: '10 -' });
    expect(rowsOf(duckpinAfter([5, 3, 2, 4], 2)).totals).toBe('10 -');
  });

  test('is no strike and no spare, even after two misses', () => {
    expect(rowsOf(duckpinAfter([0, 0, 10], 2))).toEqual({ marks: '0,0,10 -,-,-', totals: '10 -' });
    expect(rowsOf(duckpinAfter([4, 0, 6], 2)).marks).toBe('4,0,6 -,-,-');
  });
});

describe('A duckpin bonus', () => {
  test('is one roll for a spare, which ends its frame', () => {
    expect(rowsOf(duckpinAfter([7, 3, 4], 3))).toEqual({ marks: '7,/,- 4,-,- -,-,-', totals: '14 - -' });
  });

  test('is two rolls for a strike, and not three', () => {
    expect(rowsOf(duckpinAfter([10, 1, 2], 3)).totals).toBe('13 - -');
    expect(rowsOf(duckpinAfter([10, 1, 2, 3], 3))).toEqual({ marks: 'X,-,- 1,2,3 -,-,-', totals: '13 19 -' });
  });
});

describe('The last duckpin frame', () => {
  test.each([
    { rolls: [1, 2, 3], marks: '1,2,3', score: 6 },
    { rolls: [5, 3, 2], marks: '5,3,2', score: 10 },
    { rolls: [7, 3, 10], marks: '7,/,X', score: 20 },
    { rolls: [10, 3, 4], marks: 'X,3,4', score: 17 },
    { rolls: [10, 3, 7], marks: 'X,3,/', score: 20 },
    { rolls: [10, 10, 10], marks: 'X,X,X', score: 30 },
  ])('has exactly three rolls: $marks scores $score', ({ rolls, marks, score }) => {
    expect(duckpinAfter(rolls.slice(0, 2), 1).isOver()).toBe(false);
    const game = duckpinAfter(rolls, 1);
    expect(rowsOf(game)).toEqual({ marks, totals: String(score) });
    expect(game.isOver()).toBe(true);
  });
});

describe('A whole duckpin game', () => {
  test.each([
    { what: 'thirty threes', rolls: times(30, 3), total: 90 },
    { what: 'ten times 5,3,2', rolls: times(10, 5, 3, 2), total: 100 },
    { what: 'twenty-one fives', rolls: times(21, 5), total: 150 },
    { what: 'twelve strikes', rolls: times(12, 10), total: 300 },
  ])('of $what scores $total', ({ rolls, total }) => {
    const game = duckpinAfter(rolls);
    expect(finalTotalOf(game)).toBe(String(total));
    expect(game.winners()).toEqual(['Ada']);
  });
});

describe('Two kinds of game at once', () => {
  test('each keeps its own rules', () => {
    const games = [startGame(['Ada'], 2, 'duckpin'), startGame(['Ada'], 2, 'tenpin'), startGame(['Ada'], 2, 'duckpin')];
    for (const pins of [1, 2, 3]) for (const game of games) game.roll(pins);

    expect(games.map((game) => rowsOf(game).marks)).toEqual(['1,2,3 -,-,-', '1,2 3,-', '1,2,3 -,-,-']);
  });
});
