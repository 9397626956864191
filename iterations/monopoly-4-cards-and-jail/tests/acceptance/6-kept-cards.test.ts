import { describe, expect, test } from 'vitest';
import { CHANCE, CHEST, endingAfter, play, rolls, storyOf } from './game.js';

describe('a card that is kept', () => {
  test('is used in place of the fine', () => {
    expect(endingAfter(rolls(7, 3, 10, 10, 10), { chance: [CHANCE.free] })).toBe(
      'ends on Free Parking with $1500, worth $1500',
    );
  });

  test('is used only once', () => {
    expect(endingAfter(rolls(7, 3, 10, 10, 10, 10, 10), { chance: [CHANCE.free] })).toBe(
      'ends on Free Parking with $1450, worth $1450',
    );
  });

  test('may be one of two, which cover two stays', () => {
    const setting = { chance: [CHANCE.free], chest: [CHEST.free] };

    expect(endingAfter(rolls(7, 10, 3, 10, 10, 10, 10), setting)).toBe('ends on Free Parking with $1500, worth $1500');
  });

  test('is no help to another player', () => {
    const lines = play(rolls(7, 3, 10, 3), { chance: [CHANCE.free] });

    expect(storyOf(lines, 2).at(-1)).toBe('ends on Free Parking with $1450, worth $1450');
  });
});
