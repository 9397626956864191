import { describe, expect, test } from 'vitest';
import { GoSquare } from '../../solution/go-square.js';
import { playerWhoRolls } from './players.js';

describe('Player', () => {
  test('starts on Go, with $1500', () => {
    const { player } = playerWhoRolls();

    expect(player.getLocation().name).toBe('Go');
    expect(player.getCash()).toBe(1500);
    expect(player.getNetWorth()).toBe(1500);
  });

  test('moves by the total of the cup, from wherever the last turn ended', () => {
    const { player } = playerWhoRolls(3, 4, 6, 4);

    player.takeTurn();
    expect(player.getLocation().index).toBe(7);
    player.takeTurn();
    expect(player.getLocation().index).toBe(17);
  });

  test('tells the listener of the roll and the landing, and then lets the square act', () => {
    const { player, lines } = playerWhoRolls(1, 3);

    player.takeTurn();

    expect(lines).toEqual(['Ann rolls 4', 'Ann lands on Income-Tax', 'Ann pays $150']);
  });

  test('can be put on a square without landing on it', () => {
    const { player, lines } = playerWhoRolls();
    const go = new GoSquare('Go', 0);

    player.setLocation(go);

    expect(player.getLocation()).toBe(go);
    expect(lines).toEqual(['Ann is sent to Go']);
  });

  test('keeps count of what is received and paid, and tells the listener', () => {
    const { player, lines } = playerWhoRolls();

    player.addCash(200);
    player.reduceCash(50);

    expect(player.getCash()).toBe(1650);
    expect(lines).toEqual(['Ann receives $200', 'Ann pays $50']);
  });

  test('goes into debt by paying more than they have', () => {
    const { player } = playerWhoRolls();

    player.reduceCash(1540);

    expect(player.getCash()).toBe(-40);
  });
});
