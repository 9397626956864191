import { describe, expect, test } from 'vitest';
import { Cup } from '../../solution/cup.js';
import { faces } from './faces.js';

describe('Cup', () => {
  test('has no total until it is rolled', () => {
    const cup = new Cup(faces());

    expect(() => cup.getTotal()).toThrow();
  });

  test('totals the two faces of its latest roll', () => {
    const cup = new Cup(faces(3, 4, 6, 5));

    cup.roll();
    expect(cup.getTotal()).toBe(7);
    cup.roll();
    expect(cup.getTotal()).toBe(11);
  });

  test('is not rolled by being read', () => {
    const cup = new Cup(faces(3, 4, 6, 5));
    cup.roll();

    expect([cup.getTotal(), cup.getTotal()]).toEqual([7, 7]);
  });
});
