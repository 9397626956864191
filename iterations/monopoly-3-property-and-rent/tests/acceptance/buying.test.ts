import { describe, expect, test } from 'vitest';
import { endingAfter } from './alone.js';
import { endingsOf, playRolls } from './game.js';
import { via } from './routes.js';

/** Lots that cost $140, $220, $300 and $400, which leaves $440. */
const SPREE = [11, 21, 31, 39];

describe('buying', () => {
  test('a purchase lowers cash by the price, and leaves net worth as it was', () => {
    expect(endingAfter(3)).toBe('Player 1 ends on Baltic Avenue with $1440, worth $1500');
  });

  test('net worth counts every property that the player owns', () => {
    expect(endingAfter(...SPREE)).toBe('Player 1 ends on Boardwalk with $440, worth $1500');
  });

  test('cash that is exactly the price is enough', () => {
    expect(endingAfter(...SPREE, 5, 17, 24)).toBe('Player 1 ends on Illinois Avenue with $0, worth $1500');
  });

  test('a player who is one dollar short does not buy, whatever their net worth', () => {
    const paysOneDollarRent = via(...SPREE, 1, 5, 17, 24);
    const ownsSquareOne = via(10, 22, 33, 1, 7, 10, 17, 22);

    expect(endingsOf(playRolls(paysOneDollarRent, ownsSquareOne))[0]).toBe(
      'Player 1 ends on Illinois Avenue with $239, worth $1499',
    );
  });

  test('a property that one player cannot afford is still for sale to the next', () => {
    expect(endingsOf(playRolls(via(...SPREE, 5, 17, 26), via(10, 22, 33, 2, 10, 17, 26)))).toEqual([
      'Player 1 ends on Atlantic Avenue with $240, worth $1500',
      'Player 2 ends on Atlantic Avenue with $1240, worth $1500',
    ]);
  });

  test('nothing happens to a player on their own property', () => {
    expect(endingAfter(3, 10, 22, 33, 3)).toBe('Player 1 ends on Baltic Avenue with $1440, worth $1500');
  });
});
