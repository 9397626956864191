import { describe, expect, test } from 'vitest';
import { Frame } from '../../solution/frame.js';

function frameWith(rolls: number[], bonusRolls: number[] = []) {
  const frame = new Frame();
  for (const pins of rolls) frame.addRoll(pins);
  for (const pins of bonusRolls) frame.addBonus(pins);
  return frame;
}

describe('Frame', () => {
  test('is ready for a roll when it is new', () => {
    const frame = new Frame();
    expect(frame.state).toBe('ready');
    expect(frame.isAwaitingRoll()).toBe(true);
    expect(frame.isAwaitingBonus()).toBe(false);
  });

  test('awaits a second roll when the first leaves pins', () => {
    const frame = frameWith([7]);
    expect(frame.state).toBe('awaiting second roll');
    expect(frame.isFinished()).toBe(false);
    expect(frame.getScore()).toBeUndefined();
  });

  test('scores its pins when two rolls leave some standing', () => {
    expect(frameWith([7, 2]).state).toBe('scored');
    expect(frameWith([7, 2]).getScore()).toBe(9);
  });

  test('awaits one bonus roll after a spare, even one that began with a miss', () => {
    expect(frameWith([7, 3]).state).toBe('awaiting one bonus roll');
    expect(frameWith([0, 10]).state).toBe('awaiting one bonus roll');
  });

  test('scores a spare as ten and its bonus, and wants no more', () => {
    const frame = frameWith([7, 3], [4]);
    expect(frame.getScore()).toBe(14);
    expect(frame.isAwaitingBonus()).toBe(false);
  });

  test('is finished by a strike, though it awaits two bonus rolls', () => {
    const frame = frameWith([10]);
    expect(frame.state).toBe('awaiting two bonus rolls');
    expect(frame.isFinished()).toBe(true);
    expect(frame.isAwaitingBonus()).toBe(true);
  });

  test('scores a strike only when both bonus rolls are in', () => {
    expect(frameWith([10], [3]).getScore()).toBeUndefined();
    expect(frameWith([10], [3, 4]).getScore()).toBe(17);
  });

  test.each([[[7, 2]], [[7, 3]], [[10]]])('refuses a roll of its own after %j', (rolls) => {
    const frame = frameWith(rolls);
    expect(() => frame.addRoll(0)).toThrow();
    expect(frame.getRolls()).toEqual(rolls);
  });

  test('refuses a bonus that it has not earned, or has had already', () => {
    expect(() => frameWith([7]).addBonus(1)).toThrow();
    const spare = frameWith([7, 3], [4]);
    expect(() => spare.addBonus(1)).toThrow();
    expect(spare.getScore()).toBe(14);
  });

  test('has two boxes, and keeps its bonus out of them', () => {
    const frame = frameWith([10], [3, 4]);
    expect(frame.getBoxCount()).toBe(2);
    expect(frame.getRolls()).toEqual([10]);
  });
});
