import { describe, expect, test } from 'vitest';
import { endingAfter } from './alone.js';
import { landingsOf, playRolls } from './game.js';
import { bystander, via } from './routes.js';

describe('going to jail', () => {
  test('Go-To-Jail moves the player to Jail, and no money changes hands', () => {
    expect(endingAfter(9, 20, 30)).toBe('Player 1 ends on Jail with $1500');
  });

  test('the trip to Jail has no "lands on" line of its own', () => {
    expect(landingsOf(1, playRolls(via(9, 20, 30), bystander(3)))).toEqual(['Square 9', 'Square 20', 'Go-To-Jail']);
  });

  test('the next turn is an ordinary one, from Jail', () => {
    expect(endingAfter(9, 20, 30, 15)).toBe('Player 1 ends on Square 15 with $1500');
  });

  test('landing on Jail is only a visit', () => {
    expect(landingsOf(1, playRolls([10, 3], bystander(2)))).toEqual(['Jail', 'Square 13']);
  });

  test('passing Go-To-Jail does nothing', () => {
    expect(endingAfter(9, 20, 29, 33)).toBe('Player 1 ends on Square 33 with $1500');
  });
});
