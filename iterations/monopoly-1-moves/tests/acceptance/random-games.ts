import fc from 'fast-check';

/** The same games are tried on every run. */
export const SEEDED = { seed: 1935, numRuns: 40 };

/** The rolls of any game, as `playRolls` takes them: a list of totals for each player. */
export const anyRolls = fc.integer({ min: 1, max: 30 }).chain((rounds) => {
  const totals = fc.array(fc.integer({ min: 2, max: 12 }), { minLength: rounds, maxLength: rounds });
  return fc.array(totals, { minLength: 2, maxLength: 8 });
});

export function sum(numbers: readonly number[]) {
  return numbers.reduce((total, number) => total + number, 0);
}
