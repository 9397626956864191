import { describe, expect, test } from 'vitest';
import { playMonopoly } from '../../solution/main.js';
import { CHANCE, CHEST, endingAfter, play, rolls, storyOf, UNSHUFFLED } from './game.js';

describe('the decks', () => {
  test('each is shuffled once in a game', () => {
    const asked: string[] = [];
    const shuffle = (deck: string) => {
      asked.push(deck);
      return UNSHUFFLED;
    };
    let rolled = 0;
    playMonopoly({ players: 3, rounds: 200, rollDie: () => 3 + (rolled++ % 2), shuffle, print: () => {} });

    expect(asked.sort()).toEqual(['Chance', 'Community Chest']);
  });

  test('a card may pay the player, or charge them', () => {
    expect(endingAfter(rolls(7), { chance: [CHANCE.collect50] })).toBe('ends on Chance with $1550, worth $1550');
    expect(endingAfter(rolls(7), { chance: [CHANCE.pay15] })).toBe('ends on Chance with $1485, worth $1485');
  });

  test('Community Chest has a deck of its own', () => {
    const setting = { chance: [CHANCE.collect50], chest: [CHEST.collect20] };

    expect(endingAfter(rolls(7, 10), setting)).toBe('ends on Community Chest with $1570, worth $1570');
  });

  test('all Chance squares, and all players, share one deck', () => {
    const lines = play(rolls(7, 3, 10), { chance: [CHANCE.collect50, CHANCE.collect100], second: rolls(10, 9, 3) });

    expect(storyOf(lines, 2).at(-1)).toBe('ends on Chance with $1400, worth $1600');
  });
});
