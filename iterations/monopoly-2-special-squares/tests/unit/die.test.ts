import { describe, expect, test } from 'vitest';
import { Die } from '../../solution/die.js';
import { faces } from './faces.js';

describe('Die', () => {
  test('shows 1 until it is rolled', () => {
    expect(new Die(faces()).getFaceValue()).toBe(1);
  });

  test('shows a new face after each roll', () => {
    const die = new Die(faces(4, 6));

    die.roll();
    expect(die.getFaceValue()).toBe(4);
    die.roll();
    expect(die.getFaceValue()).toBe(6);
  });

  test('is not rolled by being read', () => {
    const die = new Die(faces(4, 6));
    die.roll();

    expect([die.getFaceValue(), die.getFaceValue()]).toEqual([4, 4]);
  });
});
