import { describe, expect, test } from 'vitest';
import { endingsOf, landingsOf, playRolls } from './game.js';

describe('moving', () => {
  test('everyone starts on Go, so the first roll is the number of the first square', () => {
    expect(playRolls([7], [3])).toEqual([
      'Round 1',
      'Player 1 rolls 7',
      'Player 1 lands on Square 7',
      'Player 2 rolls 3',
      'Player 2 lands on Square 3',
      'Player 1 ends on Square 7',
      'Player 2 ends on Square 3',
    ]);
  });

  test('each player moves on from where they themselves stand', () => {
    const lines = playRolls([7, 5, 11], [3, 3, 4]);

    expect(landingsOf(1, lines)).toEqual(['Square 7', 'Square 12', 'Square 23']);
    expect(landingsOf(2, lines)).toEqual(['Square 3', 'Square 6', 'Square 10']);
  });

  test('two players can stand on one square', () => {
    expect(endingsOf(playRolls([4, 5], [6, 3]))).toEqual(['Player 1 ends on Square 9', 'Player 2 ends on Square 9']);
  });

  test('the last square is Square 39, and one step further is Go', () => {
    const lines = playRolls([10, 10, 10, 9], [10, 10, 10, 10]);

    expect(endingsOf(lines)).toEqual(['Player 1 ends on Square 39', 'Player 2 ends on Go']);
  });

  test('a move past Go carries on round the board', () => {
    const lines = playRolls([11, 11, 11, 8], [11, 11, 11, 11]);

    expect(endingsOf(lines)).toEqual(['Player 1 ends on Square 1', 'Player 2 ends on Square 4']);
  });
});
