import { describe, expect, test } from 'vitest';
import { tallyRests } from '../../console/odds.js';

// The seed fixes every roll and every shuffle, so all correct designs play the same games, and luck cannot fail one.
const ROLLS = 80_000;
const SEED = 84;
const TOLERANCE = 0.15;

/** Percentages from a Markov chain of these rules, in which cards are drawn at random. */
const KNOWN = [
  { name: 'Jail', index: 10, percent: 6.22 },
  { name: 'Illinois Avenue', index: 24, percent: 3.19 },
  { name: 'Go', index: 0, percent: 3.1 },
  { name: 'the first Chance', index: 7, percent: 0.87 },
  { name: 'Go-To-Jail', index: 30, percent: 0 },
];

describe('the odds', () => {
  test('rolls end on each square as often as the theory says, to within 0.15 points', async () => {
    const tallies = await tallyRests(ROLLS, SEED);

    const measured = KNOWN.map((square) => ({ ...square, yours: (100 * tallies[square.index].rests) / ROLLS }));
    const misses = measured.filter(({ percent, yours }) => Math.abs(yours - percent) > TOLERANCE);
    expect(misses.map(({ name, percent, yours }) => `${name}: ${yours}%, not ${percent}%`)).toEqual([]);
  });
});
