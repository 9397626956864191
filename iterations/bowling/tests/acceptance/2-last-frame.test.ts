import { describe, expect, test } from 'vitest';
import { gameAfter, rowsOf, times } from './sheet.js';

describe('The last frame', () => {
  test.each([
    { rolls: [7], marks: '7,-', standing: 3 },
    { rolls: [7, 3], marks: '7,/,-', standing: 10 },
    { rolls: [0, 10], marks: '0,/,-', standing: 10 },
    { rolls: [10], marks: 'X,-,-', standing: 10 },
    { rolls: [10, 3], marks: 'X,3,-', standing: 7 },
    { rolls: [10, 0], marks: 'X,0,-', standing: 10 },
    { rolls: [10, 10], marks: 'X,X,-', standing: 10 },
  ])('goes on after $marks with $standing pins standing', ({ rolls, marks, standing }) => {
    const game = gameAfter([1, 2, ...rolls], 2);
    expect(rowsOf(game)).toEqual({ marks: `1,2 ${marks}`, totals: '3 -' });
    expect(game.pinsStanding()).toBe(standing);
    expect(game.isOver()).toBe(false);
  });

  test.each([
    { rolls: [7, 2], marks: '7,2', score: 9 },
    { rolls: [7, 3, 7], marks: '7,/,7', score: 17 },
    { rolls: [7, 3, 10], marks: '7,/,X', score: 20 },
    { rolls: [0, 10, 0], marks: '0,/,0', score: 10 },
    { rolls: [10, 3, 4], marks: 'X,3,4', score: 17 },
    { rolls: [10, 3, 7], marks: 'X,3,/', score: 20 },
    { rolls: [10, 0, 10], marks: 'X,0,/', score: 20 },
    { rolls: [10, 10, 0], marks: 'X,X,0', score: 20 },
    { rolls: [10, 10, 10], marks: 'X,X,X', score: 30 },
  ])('ends with $marks and scores $score', ({ rolls, marks, score }) => {
    const game = gameAfter([0, 0, ...rolls], 2);
    expect(rowsOf(game)).toEqual({ marks: `0,0 ${marks}`, totals: `0 ${score}` });
    expect(game.pinsStanding()).toBe(0);
    expect(game.isOver()).toBe(true);
  });

  test('gives its first two rolls, and not its third, to a strike in the ninth', () => {
    const game = gameAfter([...times(8, 0, 0), 10, 10, 4, 3]);
    expect(rowsOf(game).totals).toBe('0 0 0 0 0 0 0 0 24 41');
  });

  test('is the only frame in a game of one', () => {
    expect(rowsOf(gameAfter([10, 10, 10], 1))).toEqual({ marks: 'X,X,X', totals: '30' });
  });

  test('is not the tenth in a game of eleven', () => {
    const game = gameAfter([...times(9, 0, 0), 10, 3, 4], 11);
    expect(rowsOf(game).marks).toBe('0,0 0,0 0,0 0,0 0,0 0,0 0,0 0,0 0,0 X,- 3,4');
  });
});
