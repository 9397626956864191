import { describe, expect, test } from 'vitest';
import { playFaces } from './game.js';

describe('doubles', () => {
  test('a double earns no second roll', () => {
    const rolls = playFaces(2, 1, [1, 1, 6, 6]).filter((line) => line.includes(' rolls '));

    expect(rolls).toEqual(['Player 1 rolls 2', 'Player 2 rolls 12']);
  });
});
