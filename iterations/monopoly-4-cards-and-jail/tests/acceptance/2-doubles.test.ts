import { describe, expect, test } from 'vitest';
import { endingAfter, play, storyOf } from './game.js';

describe('doubles', () => {
  test('a double earns another roll, once its square has acted', () => {
    expect(storyOf(play([[3, 3, 1, 2]]))).toEqual([
      'rolls 6',
      'lands on Oriental Avenue',
      'rests on Oriental Avenue (6)',
      'rolls 3',
      'lands on Connecticut Avenue',
      'rests on Connecticut Avenue (9)',
      'ends on Connecticut Avenue with $1280, worth $1500',
    ]);
  });

  test('a third roll that is no double moves as usual', () => {
    expect(endingAfter([[5, 5, 5, 5, 1, 2]])).toBe('ends on Indiana Avenue with $1280, worth $1500');
  });

  test('a third double sends the player to jail, with no landing', () => {
    expect(storyOf(play([[5, 5, 5, 5, 2, 2]])).slice(-4)).toEqual([
      'rests on Free Parking (20)',
      'rolls 4',
      'rests on Jail (10)',
      'ends on Jail with $1500, worth $1500',
    ]);
  });

  test('the count starts afresh with each turn', () => {
    expect(
      endingAfter([
        [3, 3, 2, 2, 4, 6],
        [2, 2, 1, 2],
      ]),
    ).toBe('ends on Ventnor Avenue with $900, worth $1500');
  });
});
