import { describe, expect, test } from 'vitest';
import { endingAfter } from '../../../tests/acceptance/alone.js';
import { endingsOf, playRolls } from '../../../tests/acceptance/game.js';
import { quietlyTo } from '../../../tests/acceptance/routes.js';

describe('the Luxury Tax square', () => {
  test('square 38 is called Luxury Tax, and takes $100', () => {
    expect(endingAfter(10, 22, 33, 38)).toBe('Player 1 ends on Luxury Tax with $1400');
  });

  test('it takes $100 whatever the player has', () => {
    expect(endingAfter(4, 10, 22, 33, 38)).toBe('Player 1 ends on Luxury Tax with $1250');
  });

  test('passing it costs nothing, and every square with no rule keeps its name', () => {
    const regular = [...Array(40).keys()].filter((index) => ![0, 1, 4, 10, 30, 38].includes(index));
    const endings = regular.map((index) => endingsOf(playRolls(quietlyTo(index), quietlyTo(index)))[0]);

    expect(endings).toEqual(regular.map((index) => `Player 1 ends on Square ${index} with $1500`));
  });
});

describe('the Income-Tax square', () => {
  const LAP = [10, 22, 33, 2];

  test('it still rounds down: $150, then $155 of $1550, then $159 of $1595', () => {
    expect(endingAfter(4, 10, 22, 33, 4, 10, 22, 33, 4)).toBe('Player 1 ends on Income-Tax with $1436');
  });

  test('it still takes only $200 of $2100', () => {
    expect(endingAfter(...LAP, ...LAP, ...LAP, 4)).toBe('Player 1 ends on Income-Tax with $1900');
  });
});
