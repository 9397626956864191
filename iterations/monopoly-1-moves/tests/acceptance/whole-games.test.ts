import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { endingsOf, playRolls } from './game.js';
import { anyRolls, SEEDED, sum } from './random-games.js';

describe('any game', () => {
  test('each player ends as far from Go as all their rolls together, less whole laps', () => {
    const property = fc.property(anyRolls, (rolls) => {
      const expected = rolls.map((totals, seat) => {
        const index = sum(totals) % 40;
        return `Player ${seat + 1} ends on ${index === 0 ? 'Go' : `Square ${index}`}`;
      });

      expect(endingsOf(playRolls(...rolls))).toEqual(expected);
    });
    fc.assert(property, SEEDED);
  });
});
