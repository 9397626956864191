import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rowsOf } from '../../../tests/acceptance/sheet.js';
import { type BowlingGame, startGame, type Variant } from '../../solution/main.js';

/** A game in which these things were typed. */
function after(typed: (number | 'undo')[], frames = 3, names = ['Ada'], variant: Variant = 'tenpin') {
  const game = startGame(names, frames, variant);
  for (const each of typed) {
    if (each === 'undo') game.undo();
    else game.roll(each);
  }
  return game;
}

function lookAt(game: BowlingGame) {
  return { sheet: game.render(), standing: game.pinsStanding(), isOver: game.isOver(), winners: game.winners() };
}

describe('Undo', () => {
  test('takes a roll off the sheet, and stands its pins up again', () => {
    const game = after([7, 2, 'undo']);
    expect(rowsOf(game)).toEqual({ marks: '7,- -,- -,-', totals: '- - -' });
    expect(game.pinsStanding()).toBe(3);
  });

  test('takes a bonus out of every frame that it counted for', () => {
    expect(rowsOf(after([10, 10, 4, 'undo'])).totals).toBe('- - -');
    expect(rowsOf(after([10, 10, 4, 'undo', 1, 2])).totals).toBe('21 34 37');
  });

  test('gives the turn back', () => {
    const game = after([10, 'undo', 4], 2, ['Ada', 'Ben']);
    expect([rowsOf(game, 'Ada').marks, rowsOf(game, 'Ben').marks]).toEqual(['4,- -,-', '-,- -,-']);
  });

  test('reopens a game that was over', () => {
    expect(lookAt(after([10, 3, 4, 'undo'], 1))).toMatchObject({ standing: 7, isOver: false, winners: [] });
  });

  test('keeps a duckpin game duckpin', () => {
    const game = after([5, 3, 2, 'undo', 1], 2, ['Ada'], 'duckpin');
    expect(rowsOf(game)).toEqual({ marks: '5,3,1 -,-,-', totals: '9 -' });
  });
});

describe('What there is to undo', () => {
  test('is nothing before the first roll, so it throws a RangeError and the game goes on', () => {
    const game = after([4, 'undo']);
    expect(() => game.undo()).toThrow(RangeError);
    game.roll(5);
    expect(rowsOf(game).marks).toBe('5,- -,- -,-');
  });

  test('includes a miss', () => {
    expect(rowsOf(after([4, 0, 'undo'])).marks).toBe('4,- -,- -,-');
  });

  test('does not include a roll that was refused', () => {
    const game = after([5]);
    expect(() => game.roll(6)).toThrow(RangeError);
    game.undo();
    expect(rowsOf(game).marks).toBe('-,- -,- -,-');
  });

  test('does not include a roll that was refused just after the turn had passed', () => {
    const game = after([3, 4, 5, 2, 10], 3, ['Ada', 'Ben']);
    expect(() => game.roll(11)).toThrow(RangeError);
    game.undo();
    expect(lookAt(game)).toEqual(lookAt(after([3, 4, 5, 2], 3, ['Ada', 'Ben'])));
    game.undo();
    expect(lookAt(game)).toEqual(lookAt(after([3, 4, 5], 3, ['Ada', 'Ben'])));
  });

  test("does not include another game's rolls", () => {
    const [first, second] = [after([1, 2]), after([3], 3, ['Ada'], 'duckpin')];
    first.undo();
    expect([rowsOf(first).marks, rowsOf(second).marks]).toEqual(['1,- -,- -,-', '3,-,- -,-,- -,-,-']);
  });
});

describe('Any rolls and undos', () => {
  const anyStep = fc.oneof(fc.nat(10), fc.nat(10), fc.constant(10), fc.constant('undo' as const));

  test.each(['tenpin', 'duckpin'] as const)('leave %s as it was when it last had that many rolls', (variant) => {
    const property = fc.property(fc.array(anyStep, { maxLength: 30, size: 'max' }), (steps) => {
      const game = startGame(['Ada', 'Ben'], 2, variant);
      const earlier = [];
      for (const step of steps) {
        if (step !== 'undo' && !game.isOver()) {
          earlier.push(lookAt(game));
          game.roll(Math.min(step, game.pinsStanding()));
        } else if (earlier.length > 0) {
          game.undo();
          expect(lookAt(game)).toEqual(earlier.pop());
        }
      }
    });
    fc.assert(property, { seed: 300, numRuns: 25 });
  });
});
