import { describe, expect, test } from 'vitest';
import { endingAfter, roll, rolls } from './game.js';

describe('jail', () => {
  test('one who only lands on Jail pays nothing to leave', () => {
    expect(endingAfter(rolls(10, 10))).toBe('ends on Free Parking with $1500, worth $1500');
  });

  test('a prisoner pays $50 at the start of the next turn, and not before', () => {
    expect(endingAfter(rolls(10, 10, 10))).toBe('ends on Jail with $1500, worth $1500');
    expect(endingAfter(rolls(10, 10, 10, 10))).toBe('ends on Free Parking with $1450, worth $1450');
  });

  test('the fine is paid only once', () => {
    expect(endingAfter(rolls(10, 10, 10, 10, 3))).toBe('ends on Indiana Avenue with $1230, worth $1450');
  });

  test('three doubles cost the fine too', () => {
    expect(endingAfter([[5, 5, 5, 5, 1, 1], roll(10)])).toBe('ends on Free Parking with $1450, worth $1450');
  });

  test('being sent to jail ends the turn, even after a double', () => {
    expect(endingAfter([...rolls(10, 10), [5, 5]])).toBe('ends on Jail with $1500, worth $1500');
  });

  test('a double after paying the fine earns another roll', () => {
    expect(endingAfter([...rolls(10, 10, 10), [5, 5, 1, 2]])).toBe('ends on Indiana Avenue with $1230, worth $1450');
  });
});
