import { describe, expect, test } from 'vitest';
import { LastFrame } from '../../solution/last-frame.js';

describe('LastFrame', () => {
  test('is finished after two rolls that leave pins, and has two boxes', () => {
    const frame = new LastFrame();
    frame.addRoll(7);
    frame.addRoll(2);
    expect(frame.isFinished()).toBe(true);
    expect(frame.getBoxCount()).toBe(2);
  });

  test('gains a third box with a spare, and is not finished until it is filled', () => {
    const frame = new LastFrame();
    frame.addRoll(7);
    frame.addRoll(3);
    expect(frame.getBoxCount()).toBe(3);
    expect(frame.isFinished()).toBe(false);
    frame.addBonus(5);
    expect(frame.isFinished()).toBe(true);
  });

  test('lists the bonus rolls of a strike among its own, and counts them once', () => {
    const frame = new LastFrame();
    frame.addRoll(10);
    frame.addBonus(3);
    frame.addBonus(4);
    expect(frame.getRolls()).toEqual([10, 3, 4]);
    expect(frame.getScore()).toBe(17);
  });
});
