import { describe, expect, test } from 'vitest';
import { Frame } from '../../solution/frame.js';
import { LastFrame } from '../../solution/last-frame.js';
import { Rules } from '../../solution/rules.js';

function after(frame: Frame, ...rolls: number[]) {
  for (const pins of rolls) frame.addRoll(pins);
  return frame;
}

describe('Rules', () => {
  test('end a tenpin frame after two rolls, and a duckpin frame after three', () => {
    expect(Rules.TENPIN.endsFrame([5, 3])).toBe(true);
    expect(Rules.DUCKPIN.endsFrame([5, 3])).toBe(false);
    expect(Rules.DUCKPIN.endsFrame([5, 3, 0])).toBe(true);
  });

  test('give a bonus of two rolls, one or none, by how soon the pins fell', () => {
    expect([[10], [7, 3], [5, 3, 2]].map((rolls) => Rules.DUCKPIN.bonusRollsFor(rolls))).toEqual([2, 1, 0]);
  });
});

describe('A frame with rules', () => {
  test('awaits a second roll, and in duckpin a third', () => {
    expect(after(new Frame(Rules.DUCKPIN), 5).state).toBe('awaiting second roll');
    expect(after(new Frame(Rules.DUCKPIN), 5, 3).state).toBe('awaiting third roll');
  });

  test('scores a spare once its bonus is in', () => {
    const frame = after(new Frame(Rules.DUCKPIN), 7, 3);
    expect(frame.getScore()).toBeUndefined();
    frame.addBonus(4);
    expect(frame.getScore()).toBe(14);
  });

  test('refuses a roll too many', () => {
    expect(() => after(new Frame(Rules.TENPIN), 5, 3, 1)).toThrow();
  });

  test('is not finished by a strike if it is the last', () => {
    expect(after(new LastFrame(Rules.DUCKPIN), 10).isFinished()).toBe(false);
  });

  test('has a third box in the last frame of tenpin only once it is earned', () => {
    expect(after(new LastFrame(Rules.TENPIN), 7).getBoxCount()).toBe(2);
    expect(after(new LastFrame(Rules.TENPIN), 7, 3).getBoxCount()).toBe(3);
  });
});
