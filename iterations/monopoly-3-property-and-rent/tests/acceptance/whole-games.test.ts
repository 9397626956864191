import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { endingsOf, playRolls } from './game.js';
import { dodgingTax, moneyIn } from './money.js';
import { anyRolls, SEEDED, sum } from './random-games.js';

describe('any game', () => {
  test('rent and purchases conserve money: with no tax, only Go adds to what the players are worth together', () => {
    const property = fc.property(anyRolls, (rolls) => {
      const lines = playRolls(...rolls.map(dodgingTax));
      const salaries = lines.filter((line) => line.endsWith(' lands on Go')).length;

      expect(sum(endingsOf(lines).map((line) => moneyIn(line).worth))).toBe(1500 * rolls.length + 200 * salaries);
    });
    fc.assert(property, SEEDED);
  });

  test('no property is owned twice: together the players never hold more than the $5690 that all of them cost', () => {
    const property = fc.property(anyRolls, (rolls) => {
      const endings = endingsOf(playRolls(...rolls)).map(moneyIn);
      const holdings = endings.map(({ cash, worth }) => worth - cash);

      expect(holdings).toHaveLength(rolls.length);
      expect(Math.min(...holdings)).toBeGreaterThanOrEqual(0);
      expect(sum(holdings)).toBeLessThanOrEqual(5690);
    });
    fc.assert(property, SEEDED);
  });
});
