import { describe, expect, test } from 'vitest';
import { playMonopoly } from '../../solution/main.js';
import { endingsOf, playRolls } from './game.js';

const BOTH_LIMITS = /\b(2|two)\b.*\b(8|eight)\b/is;

describe('the number of players', () => {
  test.each([2, 3, 8])('a game of %i players ends with a line for each, in the order of their turns', (players) => {
    const rolls = Array.from({ length: players }, () => [7]);
    const seats = ['1', '2', '3', '4', '5', '6', '7', '8'].slice(0, players);

    expect(endingsOf(playRolls(...rolls)).map((line) => line.split(' ')[1])).toEqual(seats);
  });

  test.each([1, 9, 0, -3, 2.5, NaN])(
    '%s is refused with a RangeError that names 2 and 8, before any line',
    (players) => {
      const lines: string[] = [];
      const play = () => playMonopoly({ players, rounds: 1, rollDie: () => 1, print: (line) => lines.push(line) });

      expect(play).toThrow(RangeError);
      expect(play).toThrow(BOTH_LIMITS);
      expect(lines).toEqual([]);
    },
  );
});
