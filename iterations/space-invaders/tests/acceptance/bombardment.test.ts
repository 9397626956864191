import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { startSimulation } from '../../solution/main.js';

function after(ticks: number, gap = 3) {
  const simulation = startSimulation(gap);
  simulation.advance(ticks);
  return simulation;
}

/** The invader's column, read from the top down. */
function columnAfter(ticks: number, gap = 3) {
  const rows = after(ticks, gap).render().split('\n').slice(0, -1);
  return rows.map((row) => row[rows[0].indexOf('W')]).join('');
}

describe('The opening scene', () => {
  test('has the invader above an intact bunker, with the gap between', () => {
    expect(columnAfter(0)).toBe('W...#');
    expect(columnAfter(0, 1)).toBe('W.#');
  });

  test.each([0, -1, 2.5])('cannot have a gap of %d', (gap) => {
    expect(() => startSimulation(gap)).toThrow(RangeError);
  });
});

describe('The invader', () => {
  test('drops its first bomb at the fifth tick', () => {
    expect(columnAfter(4)).toBe('W...#');
    expect(columnAfter(5)).toBe('W!..#');
  });

  test('drops another five ticks later, without waiting for the first to land', () => {
    expect(columnAfter(10, 7)).toBe('W!....!.#');
  });
});

describe('A bomb', () => {
  test('falls one cell a tick while the cell below is empty', () => {
    expect(columnAfter(6)).toBe('W.!.#');
    expect(columnAfter(7)).toBe('W..!#');
  });

  test('hits the bunker below it, and is gone', () => {
    expect(columnAfter(8)).toBe('W...=');
  });

  test('falls through the place where the bunker stood, and off the board', () => {
    expect(columnAfter(23)).toBe('W...!');
    expect(columnAfter(24)).toBe('W....');
  });
});

describe('The bunker', () => {
  test('erodes further at the second hit', () => {
    expect(columnAfter(13)).toBe('W..._');
  });

  test('is gone at the third', () => {
    expect(columnAfter(17)).toBe('W..!_');
    expect(columnAfter(18)).toBe('W....');
  });
});

describe('The score', () => {
  test('stands under the board', () => {
    expect(after(13).render().split('\n').at(-1)).toBe('Hits: 2');
  });

  test('counts the first three bombs as they land, and no others, whatever the gap', () => {
    const property = fc.property(fc.nat(40), fc.integer({ min: 1, max: 12 }), (ticks, gap) => {
      const landed = [5, 10, 15].filter((dropped) => dropped + gap <= ticks);
      expect(after(ticks, gap).hits()).toBe(landed.length);
    });
    fc.assert(property, { seed: 1978, numRuns: 60 });
  });
});
