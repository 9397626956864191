import { describe, expect, test } from 'vitest';
import { play, rolls, storyOf } from './game.js';

describe('where a roll ends', () => {
  test('each roll ends with a line that names the square and its index', () => {
    expect(play(rolls(3))).toEqual([
      'Round 1',
      'Player 1 rolls 3',
      'Player 1 lands on Baltic Avenue',
      'Player 1 rests on Baltic Avenue (3)',
      'Player 2 rolls 10',
      'Player 2 lands on Jail',
      'Player 2 rests on Jail (10)',
      'Player 1 ends on Baltic Avenue with $1440, worth $1500',
      'Player 2 ends on Jail with $1500, worth $1500',
    ]);
  });

  test('a player who lands on Go-To-Jail rests on Jail', () => {
    expect(storyOf(play(rolls(10, 10, 10))).slice(-3, -1)).toEqual(['lands on Go-To-Jail', 'rests on Jail (10)']);
  });
});
