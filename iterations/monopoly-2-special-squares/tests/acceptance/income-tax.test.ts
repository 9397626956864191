import { describe, expect, test } from 'vitest';
import { endingAfter } from './alone.js';
import { endingsOf, playRolls } from './game.js';

const LAP_TO_GO = [10, 20, 29, 0];
const LAP_TO_TAX = [14, 24, 34, 4];

describe('the Income-Tax square', () => {
  test('it takes 10% of $1500, from that player alone', () => {
    expect(endingsOf(playRolls([4], [5]))).toEqual([
      'Player 1 ends on Income-Tax with $1350',
      'Player 2 ends on Square 5 with $1500',
    ]);
  });

  test('it rounds down: $150, then $135, then $121 of $1215', () => {
    expect(endingAfter(4, ...LAP_TO_TAX, ...LAP_TO_TAX)).toBe('Player 1 ends on Income-Tax with $1094');
  });

  test('it takes $190 of $1900', () => {
    expect(endingAfter(...LAP_TO_GO, ...LAP_TO_GO, 4)).toBe('Player 1 ends on Income-Tax with $1710');
  });

  test('it takes only $200 of $2100', () => {
    expect(endingAfter(...LAP_TO_GO, ...LAP_TO_GO, ...LAP_TO_GO, 4)).toBe('Player 1 ends on Income-Tax with $1900');
  });
});
