import { describe, expect, test } from 'vitest';
import { gameAfter, rowsOf } from './sheet.js';

describe('An impossible roll', () => {
  test.each([
    { what: '11', before: [], pins: 11 },
    { what: '-1', before: [], pins: -1 },
    { what: '2.5', before: [], pins: 2.5 },
    { what: 'NaN', before: [], pins: NaN },
    { what: '6 after 5', before: [5], pins: 6 },
    { what: '6 after 5 while a strike awaits its bonus', before: [10, 5], pins: 6 },
    { what: '6 after X,5 in the last frame', before: [0, 0, 10, 5], pins: 6 },
    { what: '11 after X,X in the last frame', before: [0, 0, 10, 10], pins: 11 },
    { what: 'a third roll in an open last frame', before: [0, 0, 3, 4], pins: 0 },
    { what: 'a fourth roll in the last frame', before: [0, 0, 10, 10, 10], pins: 1 },
  ])('such as $what throws a RangeError with a message, and changes nothing', ({ before, pins }) => {
    const game = gameAfter(before, 2);
    const look = () => ({ sheet: game.render(), standing: game.pinsStanding(), isOver: game.isOver() });
    const earlier = look();

    expect(() => game.roll(pins)).toThrow(RangeError);
    expect(() => game.roll(pins)).toThrow(/\S/);
    expect(look()).toEqual(earlier);
  });

  test('costs the player neither the turn nor a bonus', () => {
    const game = gameAfter([10, 0, 0, 5], 3, ['Ada', 'Ben']);
    expect(() => game.roll(6)).toThrow(RangeError);
    game.roll(4);
    expect(rowsOf(game, 'Ada')).toEqual({ marks: 'X,- 5,4 -,-', totals: '19 28 -' });
  });

  test('is explained in one way during the game, and in another after it', () => {
    const messageAfter = (rolls: number[]) => {
      const game = gameAfter(rolls, 1);
      try {
        game.roll(6);
      } catch (error) {
        return (error as Error).message;
      }
      throw new Error(`A roll of 6 after ${rolls.join(',')} was accepted.`);
    };
    expect(messageAfter([5])).not.toBe(messageAfter([5, 0]));
  });
});
