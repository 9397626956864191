import { describe, expect, test } from 'vitest';
import { CHANCE, CHEST, endingAfter, play, roll, rolls, storyOf } from './game.js';

/** Player 1's turns to each Chance square. The way to 22 buys $200 of property, and the way to 36, $260. */
const TO_CHANCE = { 7: rolls(7), 22: rolls(10, 9, 3), 36: rolls(10, 10, 6, 10) };

describe('a card that moves the player', () => {
  test('makes a second landing, and the roll rests only after that', () => {
    expect(storyOf(play(rolls(7), { chance: [CHANCE.illinois] }))).toEqual([
      'rolls 7',
      'lands on Chance',
      'lands on Illinois Avenue',
      'rests on Illinois Avenue (24)',
      'ends on Illinois Avenue with $1260, worth $1500',
    ]);
  });

  test('pays $200 for landing on Go, and nothing for passing it', () => {
    expect(endingAfter(rolls(7), { chance: [CHANCE.go] })).toBe('ends on Go with $1700, worth $1700');
    expect(endingAfter(rolls(10, 7), { chest: [CHEST.go] })).toBe('ends on Go with $1700, worth $1700');
    expect(endingAfter(rolls(7), { chance: [CHANCE.reading] })).toBe(
      'ends on Reading Railroad with $1300, worth $1500',
    );
  });

  test.each([
    { from: 7, card: 'railroad', to: 'Pennsylvania Railroad (15)' },
    { from: 22, card: 'railroad', to: 'B&O Railroad (25)' },
    { from: 36, card: 'railroad', to: 'Reading Railroad (5)' },
    { from: 7, card: 'utility', to: 'Electric Company (12)' },
    { from: 22, card: 'utility', to: 'Water Works (28)' },
    { from: 36, card: 'utility', to: 'Electric Company (12)' },
  ] as const)('finds the next $card from $from', ({ from, card, to }) => {
    expect(storyOf(play(TO_CHANCE[from], { chance: [CHANCE[card]] })).at(-2)).toBe(`rests on ${to}`);
  });

  test('leads to rent as usual: a utility takes four times the latest roll', () => {
    const lines = play(rolls(7), { chance: [CHANCE.utility], second: [[6, 6, ...roll(8)]] });
    const again = play([[6, 6, ...roll(8)]], { chance: [CHANCE.utility], second: rolls(7) });

    expect(storyOf(lines, 2).at(-1)).toBe('ends on Free Parking with $1452, worth $1452');
    expect(storyOf(again, 2).at(-1)).toBe('ends on Electric Company with $1472, worth $1472');
  });

  test('goes back from 7 to Income-Tax', () => {
    expect(endingAfter(rolls(7), { chance: [CHANCE.back] })).toBe('ends on Income-Tax with $1350, worth $1350');
  });

  test('goes back from 36 to Community Chest, and draws there', () => {
    expect(storyOf(play(TO_CHANCE[36], { chance: [CHANCE.back], chest: [CHEST.go] })).slice(-5, -1)).toEqual([
      'lands on Chance',
      'lands on Community Chest',
      'lands on Go',
      'rests on Go (0)',
    ]);
  });

  test('sends to jail with no landing, and that costs the fine', () => {
    expect(storyOf(play(rolls(7), { chance: [CHANCE.jail] })).slice(1, -1)).toEqual([
      'lands on Chance',
      'rests on Jail (10)',
    ]);
    expect(endingAfter(rolls(7, 10), { chance: [CHANCE.jail] })).toBe('ends on Free Parking with $1450, worth $1450');
  });

  test('leaves a double its extra roll, unless it sends to jail', () => {
    expect(endingAfter([[1, 1, ...roll(10)]], { chest: [CHEST.go] })).toBe('ends on Jail with $1700, worth $1700');
    expect(endingAfter([[1, 1]], { chest: [CHEST.jail] })).toBe('ends on Jail with $1500, worth $1500');
  });
});
