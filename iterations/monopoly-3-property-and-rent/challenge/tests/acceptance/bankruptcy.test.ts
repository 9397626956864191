import { describe, expect, test } from 'vitest';
import { endingsOf } from '../../../tests/acceptance/game.js';
import { bystander, via } from '../../../tests/acceptance/routes.js';
import { playKnockout, WIN } from './knockout.js';

/** Six purchases, which leave $40. */
const SPREE = [11, 21, 31, 39, 5, 15];
/** Buys B&O Railroad and Short Line in as many turns, which leaves $1100. */
const TWO_RAILROADS = [10, 17, 25, 35, 2, 10];

describe('going bankrupt', () => {
  test('a visitor with $40 who owes $50 pays the $40, and is bankrupt', () => {
    const lines = playKnockout(7, via(...SPREE, 25), via(...TWO_RAILROADS));

    expect(lines.slice(-5)).toEqual([
      'Player 1 lands on B&O Railroad',
      'Player 1 is bankrupt',
      'Player 1 ends on B&O Railroad with $0, worth $0',
      'Player 2 ends on Jail with $1140, worth $1540',
      'Player 2 wins',
    ]);
  });

  test('Income-Tax can bankrupt a player, and then nobody gains', () => {
    const lines = playKnockout(9, via(...SPREE, 22, 33, 4), bystander(8));

    expect(lines.slice(-4)).toEqual([
      'Player 1 is bankrupt',
      'Player 1 ends on Income-Tax with $0, worth $0',
      'Player 2 ends on Chance with $1500, worth $1500',
      'Player 2 wins',
    ]);
  });

  test('paying the very last dollar is not bankruptcy', () => {
    const lines = playKnockout(8, via(...SPREE, 18, 28), via(10, 17, 28, 33, 2, 10, 17, 22));

    expect(lines).not.toContain('Player 1 is bankrupt');
    expect(endingsOf(lines)[0]).toBe('Player 1 ends on Water Works with $0, worth $1460');
  });

  test('being unable to afford a property is not bankruptcy', () => {
    const lines = playKnockout(7, via(...SPREE, 24), bystander(7));

    expect(lines).not.toContain('Player 1 is bankrupt');
    expect(endingsOf(lines)[0]).toBe('Player 1 ends on Illinois Avenue with $40, worth $1500');
  });
});

describe('after a bankruptcy', () => {
  test('the next player has their turn, and the bankrupt has no more', () => {
    const lines = playKnockout(8, via(...SPREE, 25), via(...TWO_RAILROADS, 17, 22), bystander(8));
    const after = lines.slice(lines.indexOf('Player 1 is bankrupt') + 1);

    expect(after.filter((line) => line.includes(' rolls '))).toEqual([
      'Player 2 rolls 7',
      'Player 3 rolls 7',
      'Player 2 rolls 5',
      'Player 3 rolls 5',
    ]);
  });

  test("the bankrupt's properties are for sale again, and earn rent for their new owner", () => {
    const lines = playKnockout(7, via(...SPREE, 25), via(...TWO_RAILROADS, 15), via(10, 17, 22, 33, 2, 10, 15));

    expect(endingsOf(lines)).toEqual([
      'Player 1 ends on B&O Railroad with $0, worth $0',
      'Player 2 ends on Pennsylvania Railroad with $1015, worth $1615',
      'Player 3 ends on Pennsylvania Railroad with $1425, worth $1425',
    ]);
  });

  test('every one of them is for sale, from the first bought to the last', () => {
    const buysAllSix = via(10, 17, 22, 33, 2, 7, 11, 21, 31, 39, 5, 15);
    const lines = playKnockout(12, via(...SPREE, 25), via(...TWO_RAILROADS, 17, 22, 33, 2, 10, 17), buysAllSix);

    expect(endingsOf(lines)[2]).toBe('Player 3 ends on Pennsylvania Railroad with $40, worth $1500');
  });
});

describe('winning', () => {
  const winnersIn = (lines: string[]) => lines.filter((line) => WIN.test(line));

  test('the game stops as soon as one player is left, however many rounds remain', () => {
    const lines = playKnockout(20, via(...TWO_RAILROADS, 17), via(...SPREE, 25));

    expect(lines.filter((line) => line.startsWith('Round')).at(-1)).toBe('Round 7');
    expect(winnersIn(lines)).toEqual(['Player 1 wins']);
  });

  test('after the last round, the highest net worth wins, not the most cash', () => {
    expect(winnersIn(playKnockout(1, [7], [9], [9]))).toEqual(['Player 2 wins']);
  });

  test('players who tie for the highest net worth all win, in the order of their turns', () => {
    expect(playKnockout(1, [7], [4], [9]).slice(-2)).toEqual(['Player 1 wins', 'Player 3 wins']);
  });
});
