import { describe, expect, test } from 'vitest';
import { LotSquare } from '../../solution/lot-square.js';
import { playerWhoRolls, playerWith } from './players.js';

describe('Player, as a buyer', () => {
  test('owns nothing at first', () => {
    expect(playerWith(1500).getProperties()).toEqual([]);
  });

  test('buys when cash just covers the price', () => {
    const player = playerWith(400);
    const lot = new LotSquare('Boardwalk', 39, 400);

    player.attemptPurchase(lot);

    expect(player.getProperties()).toEqual([lot]);
    expect(player.getCash()).toBe(0);
  });

  test('does not buy when a dollar short', () => {
    const player = playerWith(399);

    player.attemptPurchase(new LotSquare('Boardwalk', 39, 400));

    expect(player.getProperties()).toEqual([]);
    expect(player.getCash()).toBe(399);
  });

  test('is worth their cash and the prices of their properties', () => {
    const player = playerWith(1000);

    player.attemptPurchase(new LotSquare('Boardwalk', 39, 400));
    player.attemptPurchase(new LotSquare('Baltic Avenue', 3, 60));

    expect(player.getCash()).toBe(540);
    expect(player.getNetWorth()).toBe(1000);
  });

  test('tells the listener of the purchase, and then of the payment', () => {
    const { player, lines } = playerWhoRolls();

    player.attemptPurchase(new LotSquare('Boardwalk', 39, 400));

    expect(lines).toEqual(['Ann buys Boardwalk', 'Ann pays $400']);
  });
});
