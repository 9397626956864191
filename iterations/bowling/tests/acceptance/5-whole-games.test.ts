import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { finalTotalOf, gameAfter, rowsOf, times } from './sheet.js';

describe('A known game', () => {
  test.each([
    { what: 'twenty misses', rolls: times(20, 0), total: 0 },
    { what: 'twelve strikes', rolls: times(12, 10), total: 300 },
    { what: 'ten times 9,0', rolls: times(10, 9, 0), total: 90 },
    { what: 'twenty-one fives', rolls: times(21, 5), total: 150 },
    { what: 'a spare, a strike, a six and misses', rolls: [5, 5, 10, 6, ...times(15, 0)], total: 42 },
    { what: 'every kind of frame', rolls: [1, 4, 4, 5, 6, 4, 5, 5, 10, 0, 1, 7, 3, 6, 4, 10, 2, 8, 6], total: 133 },
  ])('of $what scores $total', ({ rolls, total }) => {
    const game = gameAfter(rolls);
    expect(finalTotalOf(game)).toBe(String(total));
    expect(game.isOver()).toBe(true);
  });

  test('shows every mark and every running total', () => {
    expect(rowsOf(gameAfter([9, 1, 0, 10, 10, 10, 6, 2, 7, 3, 8, 2, 10, 9, 0, 9, 1, 10]))).toEqual({
      marks: '9,/ 0,/ X,- X,- 6,2 7,/ 8,/ X,- 9,0 9,/,X',
      totals: '10 30 56 74 82 100 120 139 148 168',
    });
  });
});

/** The one or two rolls at a full rack. Strikes and spares come up often, since that is where mistakes hide. */
const anyRack = fc.oneof(
  fc.constant([10]),
  fc.nat(9).map((first) => [first, 10 - first]),
  fc.nat(9).chain((first) => fc.nat(9 - first).map((second) => [first, second])),
);

/** A whole game for one player, of 1 to 12 frames. Two racks more supply any extra rolls that the last one earns. */
const anyGame = fc.array(anyRack, { minLength: 3, maxLength: 14, size: 'max' }).map((racks) => {
  const frames = racks.length - 2;
  const [first, second = 0] = racks[frames - 1];
  const lastRolls = racks.slice(frames - 1).flat();
  return {
    frames,
    rolls: [...racks.slice(0, frames - 1).flat(), ...lastRolls.slice(0, first + second === 10 ? 3 : 2)],
  };
});

/** A second way of scoring, with no objects: one walk along the list of rolls. It works on unfinished games too. */
function flatTotals(rolls: number[], frames: number) {
  const totals = [];
  for (let at = 0, total = 0; totals.length < frames; at += rolls[at] === 10 ? 1 : 2) {
    const counted = rolls[at] === 10 || rolls[at] + rolls[at + 1] === 10 ? 3 : 2;
    total += rolls.slice(at, at + counted).reduce((sum, pins) => sum + pins, 0);
    totals.push(at + counted <= rolls.length ? total : '-');
  }
  return totals.join(' ');
}

describe('Any game', () => {
  const SEEDED = { seed: 300, numRuns: 60 };

  test('has the totals that a flat walk along its rolls gives, and is over after its last roll', () => {
    const property = fc.property(anyGame, ({ frames, rolls }) => {
      const game = gameAfter(rolls, frames);
      expect(rowsOf(game).totals).toBe(flatTotals(rolls, frames));
      expect(game.isOver()).toBe(true);
    });
    fc.assert(property, SEEDED);
  });

  test('shows, when stopped part of the way, just the totals that are known by then', () => {
    const property = fc.property(anyGame, fc.nat(), ({ frames, rolls }, stop) => {
      const made = rolls.slice(0, stop % rolls.length);
      const game = gameAfter(made, frames);
      expect(rowsOf(game).totals).toBe(flatTotals(made, frames));
      expect(game.isOver()).toBe(false);
    });
    fc.assert(property, SEEDED);
  });

  test('refuses one pin more than is standing, at every roll, and scores the same for it', () => {
    const property = fc.property(anyGame, ({ frames, rolls }) => {
      const game = gameAfter([], frames);
      for (const pins of rolls) {
        expect(() => game.roll(game.pinsStanding() + 1)).toThrow(RangeError);
        game.roll(pins);
      }
      expect(rowsOf(game).totals).toBe(flatTotals(rolls, frames));
    });
    fc.assert(property, { ...SEEDED, numRuns: 20 });
  });
});
