import { describe, expect, test } from 'vitest';
import { GoSquare } from '../../solution/go-square.js';
import { GoToJailSquare } from '../../solution/go-to-jail-square.js';
import { IncomeTaxSquare } from '../../solution/income-tax-square.js';
import { RegularSquare } from '../../solution/regular-square.js';
import type { Square } from '../../solution/square.js';
import { playerWhoRolls, playerWith } from './players.js';

describe('RegularSquare', () => {
  test('does nothing to a player', () => {
    const { player, lines } = playerWhoRolls();
    const square: Square = new RegularSquare('Jail', 10);

    square.landedOn(player);

    expect(player.getCash()).toBe(1500);
    expect(lines).toEqual([]);
  });
});

describe('GoSquare', () => {
  test('pays $200', () => {
    const player = playerWith(1500);

    new GoSquare('Go', 0).landedOn(player);

    expect(player.getCash()).toBe(1700);
  });
});

describe('IncomeTaxSquare', () => {
  test.each([
    { before: 1500, after: 1350 },
    { before: 1999, after: 1800 },
    { before: 2000, after: 1800 },
    { before: 2500, after: 2300 },
    { before: 9, after: 9 },
    { before: -100, after: -100 },
  ])('leaves $after of $before dollars', ({ before, after }) => {
    const player = playerWith(before);

    new IncomeTaxSquare('Income-Tax', 4).landedOn(player);

    expect(player.getCash()).toBe(after);
  });
});

describe('GoToJailSquare', () => {
  test('puts the player on its jail', () => {
    const player = playerWith(1500);
    const jail = new RegularSquare('Jail', 10);

    new GoToJailSquare('Go-To-Jail', 30, jail).landedOn(player);

    expect(player.getLocation()).toBe(jail);
  });
});
