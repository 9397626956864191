import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { endingsOf, landingsOf, playRolls } from './game.js';
import { anyRolls, SEEDED } from './random-games.js';

describe('any game', () => {
  test("each player's cash is explained by their own landings on Go and on Income-Tax", () => {
    const property = fc.property(anyRolls, (rolls) => {
      const lines = playRolls(...rolls);
      const expected = rolls.map((_, seat) => `$${landingsOf(seat + 1, lines).reduce(cashAfter, 1500)}`);

      expect(endingsOf(lines).map((line) => line.split(' with ')[1])).toEqual(expected);
    });
    fc.assert(property, SEEDED);
  });

  test('each player ends where they last landed, or on Jail if that was Go-To-Jail', () => {
    const property = fc.property(anyRolls, (rolls) => {
      const lines = playRolls(...rolls);
      const expected = rolls.map((_, seat) => {
        const last = landingsOf(seat + 1, lines).at(-1);
        return `Player ${seat + 1} ends on ${last === 'Go-To-Jail' ? 'Jail' : last}`;
      });

      expect(endingsOf(lines).map((line) => line.split(' with ')[0])).toEqual(expected);
    });
    fc.assert(property, SEEDED);
  });
});

function cashAfter(cash: number, square: string) {
  if (square === 'Go') return cash + 200;
  return square === 'Income-Tax' ? cash - Math.min(200, Math.floor(cash / 10)) : cash;
}
