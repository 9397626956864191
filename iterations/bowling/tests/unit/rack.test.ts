import { describe, expect, test } from 'vitest';
import { Rack } from '../../solution/rack.js';

describe('Rack', () => {
  test('starts with ten pins', () => {
    expect(new Rack().getStanding()).toBe(10);
  });

  test('loses the pins that each roll knocks down', () => {
    const rack = new Rack();
    rack.knockDown(3);
    rack.knockDown(5);
    expect(rack.getStanding()).toBe(2);
  });

  test('has ten again after a reset', () => {
    const rack = new Rack();
    rack.knockDown(10);
    rack.reset();
    expect(rack.getStanding()).toBe(10);
  });

  test.each([11, -1, 2.5, 7])('refuses a roll of %d at six pins, and keeps all six', (pins) => {
    const rack = new Rack();
    rack.knockDown(4);
    expect(() => rack.knockDown(pins)).toThrow(RangeError);
    expect(rack.getStanding()).toBe(6);
  });
});
