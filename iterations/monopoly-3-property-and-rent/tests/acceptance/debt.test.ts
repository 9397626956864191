import { describe, expect, test } from 'vitest';
import { endingsOf, playRolls } from './game.js';
import { via } from './routes.js';

/** Purchases that cost $1500 in all. */
const SPEND_ALL = [11, 21, 31, 39, 5, 17, 24];
/** Buys Short Line, and nothing else, in as many turns. */
const BUY_SHORT_LINE = [10, 17, 22, 33, 35, 38, 2];

describe('debt', () => {
  test('a visitor with no cash still pays the whole rent, and the debt is written -$25', () => {
    expect(endingsOf(playRolls(via(...SPEND_ALL, 35), via(...BUY_SHORT_LINE, 7)))).toEqual([
      'Player 1 ends on Short Line with -$25, worth $1475',
      'Player 2 ends on Chance with $1325, worth $1525',
    ]);
  });

  test('a player in debt plays on, buys nothing, and still collects rent', () => {
    expect(endingsOf(playRolls(via(...SPEND_ALL, 35, 3), via(...BUY_SHORT_LINE, 7, 11)))[0]).toBe(
      'Player 1 ends on Baltic Avenue with -$14, worth $1486',
    );
  });

  test('Income-Tax can put a player in debt', () => {
    expect(endingsOf(playRolls(via(...SPEND_ALL, 33, 4), via(...BUY_SHORT_LINE, 7, 10)))[0]).toBe(
      'Player 1 ends on Income-Tax with -$150, worth $1350',
    );
  });

  test('a player whose net worth is below zero pays no Income-Tax, and is paid none', () => {
    // Following the owner round the railroads costs $25 + $50 + $75, and then 17 times $100.
    const fiveLaps = Array(5).fill([5, 15, 25, 35]).flat();

    expect(endingsOf(playRolls(via(...fiveLaps, 2), via(...fiveLaps, 4)))[1]).toBe(
      'Player 2 ends on Income-Tax with -$350, worth -$350',
    );
  });
});
