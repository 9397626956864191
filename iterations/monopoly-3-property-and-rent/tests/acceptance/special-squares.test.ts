import { describe, expect, test } from 'vitest';
import { endingAfter } from './alone.js';
import { endingsOf, landingsOf, playRolls } from './game.js';
import { bystander, via } from './routes.js';

const LAP_TO_GO = [10, 22, 33, 0];

describe('the Go square', () => {
  test('landing on Go pays $200', () => {
    expect(endingAfter(...LAP_TO_GO)).toBe('Player 1 ends on Go with $1700, worth $1700');
  });

  test('passing Go pays nothing', () => {
    expect(endingAfter(10, 22, 33, 2)).toBe('Player 1 ends on Community Chest with $1500, worth $1500');
  });
});

describe('the Income-Tax square', () => {
  test('it takes 10% of net worth, not of cash', () => {
    expect(endingAfter(11, 21, 31, 39, 4)).toBe('Player 1 ends on Income-Tax with $290, worth $1350');
  });

  test('it rounds down: $150 of a worth of $1509', () => {
    const owner = endingsOf(playRolls(via(9, 20, 22, 33, 4), via(9, 20, 22, 33, 2)))[0];

    expect(owner).toBe('Player 1 ends on Income-Tax with $1239, worth $1359');
  });

  test('it takes only $200 of $2100', () => {
    expect(endingAfter(...LAP_TO_GO, ...LAP_TO_GO, ...LAP_TO_GO, 4)).toBe(
      'Player 1 ends on Income-Tax with $1900, worth $1900',
    );
  });
});

describe('going to jail', () => {
  test('Go-To-Jail moves the player to Jail, and no money changes hands', () => {
    expect(endingAfter(10, 20, 30)).toBe('Player 1 ends on Jail with $1500, worth $1500');
  });

  test('the trip has no "lands on" line, and the next turn is an ordinary one', () => {
    const landings = landingsOf(1, playRolls(via(10, 20, 30, 17), bystander(4)));

    expect(landings).toEqual(['Jail', 'Free Parking', 'Go-To-Jail', 'Community Chest']);
  });
});
