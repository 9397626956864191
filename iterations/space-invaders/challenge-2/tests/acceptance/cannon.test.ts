import { describe, expect, test } from 'vitest';
import { startSimulation } from '../../solution/main.js';

function after(ticks: number, gap: number) {
  const simulation = startSimulation(gap, true);
  simulation.advance(ticks);
  return simulation;
}

/** The middle column after each of these ticks, read from the top down. */
function columns(gap: number, ...ticks: number[]) {
  return ticks.map((count) => {
    const rows = after(count, gap).render().split('\n').slice(0, -1);
    return rows.map((row) => row.split(' ')[2]).join('');
  });
}

describe('The cannon', () => {
  test('stands as far below the bunker as the invader is above it', () => {
    expect(columns(2, 0)).toEqual(['W..#..A']);
  });

  test('fires at the fourth tick, and its shot rises from the fifth', () => {
    expect(columns(2, 3, 4, 5)).toEqual(['W..#..A', 'W..#.^A', 'W!.#^.A']);
  });

  test('fires again four ticks later, without waiting for the first shot to land', () => {
    expect(columns(5, 8)).toEqual(['W...!.#^...^A']);
  });
});

describe('Erosion from both sides', () => {
  test('a shot damages the bunker and is gone, as a bomb is', () => {
    expect(columns(2, 6, 7)).toEqual(['W.!=..A', 'W.._..A']);
  });

  test('three hits destroy it, from whichever side they come', () => {
    expect(columns(2, 9, 10)).toEqual(['W.._^.A', 'W!....A']);
  });

  test('hits from both sides are counted, and no others', () => {
    expect([6, 7, 10, 60].map((ticks) => after(ticks, 2).hits())).toEqual([1, 2, 3, 3]);
  });
});

describe('With the bunker gone', () => {
  test('a shot and a bomb that meet are both gone', () => {
    expect(columns(2, 12, 13, 14)).toEqual(['W..!.^A', 'W.....A', 'W.....A']);
  });

  test('a shot that has been hit takes no further step', () => {
    expect(columns(2, 17, 18)).toEqual(['W..!^.A', 'W.....A']);
  });

  test('the invader holds its fire while a shot is just below it, and that shot destroys it', () => {
    expect(columns(2, 44, 45)).toEqual(['W^...^A', '....^.A']);
  });

  test('a shot with nothing above it leaves the board, and no more bombs fall', () => {
    expect(columns(2, 49, 50)).toEqual(['^...^.A', '...^..A']);
  });
});
