import { describe, expect, test } from 'vitest';
import { playFaces, playRolls } from './game.js';

describe('rounds and turns', () => {
  test('in each round every player rolls and lands, in order, and the endings come last', () => {
    const lines = playRolls([7, 3], [10, 7]);

    expect(lines.map((line) => line.replace(/ on .*/, ''))).toEqual([
      'Round 1',
      'Player 1 rolls 7',
      'Player 1 lands',
      'Player 2 rolls 10',
      'Player 2 lands',
      'Round 2',
      'Player 1 rolls 3',
      'Player 1 lands',
      'Player 2 rolls 7',
      'Player 2 lands',
      'Player 1 ends',
      'Player 2 ends',
    ]);
  });

  test('a game lasts as many rounds as it was asked to', () => {
    const tens = Array(20).fill(10);
    const rounds = playRolls(tens, tens).filter((line) => line.startsWith('Round'));

    expect(rounds).toHaveLength(20);
    expect(rounds.at(-1)).toBe('Round 20');
  });

  test('a roll is the sum of the next two die faces', () => {
    const rolls = playFaces(3, 1, [1, 2, 6, 5, 4, 3]).filter((line) => line.includes(' rolls '));

    expect(rolls).toEqual(['Player 1 rolls 3', 'Player 2 rolls 11', 'Player 3 rolls 7']);
  });

  test('a second game owes nothing to the first', () => {
    const first = playRolls([4, 5], [6, 3]);

    expect(first).toContain('Round 2');
    expect(playRolls([4, 5], [6, 3])).toEqual(first);
  });
});
