import { describe, expect, test } from 'vitest';
import { endingAfter } from './alone.js';
import { endingsOf, landingsOf, playRolls } from './game.js';
import { quietlyTo } from './routes.js';

describe('regular squares', () => {
  test('each player starts with $1500', () => {
    expect(endingsOf(playRolls([7], [3]))).toEqual([
      'Player 1 ends on Square 7 with $1500',
      'Player 2 ends on Square 3 with $1500',
    ]);
  });

  test('every square but 0, 4, 10 and 30 keeps its name, and does nothing', () => {
    const regular = [...Array(40).keys()].filter((index) => ![0, 4, 10, 30].includes(index));
    const endings = regular.map((index) => endingsOf(playRolls(quietlyTo(index), quietlyTo(index)))[0]);

    expect(endings).toEqual(regular.map((index) => `Player 1 ends on Square ${index} with $1500`));
  });

  test('each player moves on from where they themselves stand', () => {
    const lines = playRolls([7, 5, 11], [3, 3, 3]);

    expect(landingsOf(1, lines)).toEqual(['Square 7', 'Square 12', 'Square 23']);
    expect(landingsOf(2, lines)).toEqual(['Square 3', 'Square 6', 'Square 9']);
  });

  test('a move from Square 39 carries on round the board', () => {
    expect(endingAfter(10, 20, 29, 39, 11)).toBe('Player 1 ends on Square 11 with $1500');
  });
});
