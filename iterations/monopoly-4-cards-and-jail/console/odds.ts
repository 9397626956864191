import { setImmediate } from 'node:timers/promises';
import { playMonopoly } from '../solution/main.js';
import { diceFrom } from './dice.js';
import { shufflesFrom } from './shuffle.js';

const SQUARES = 40;
/** Long enough that starting on Go hardly shows, and short enough that many shuffles are tried. */
const ROUNDS_IN_A_GAME = 1000;
const RESTING = / rests on (.+) \((\d+)\)$/;
const MARKS_PER_PERCENT = 6;
const LONGEST_BAR = 42;

/** The percentages in Project Euler's problem 84, by the square's index. */
const PUBLISHED = new Map([
  [0, 3.09],
  [10, 6.24],
  [24, 3.18],
  [30, 0],
]);

/** How often a roll ended on one square. A square where none did has no name, since no line gave it. */
export type Tally = { name?: string; rests: number };

/** Plays whole games until there have been this many rolls. It stops early at a game with no `rests on` line. */
export async function tallyRests(rolls: number, seed: number): Promise<Tally[]> {
  const tallies = Array.from({ length: SQUARES }, (): Tally => ({ rests: 0 }));
  const [rollDie, shuffle] = [diceFrom([], seed), shufflesFrom(seed)];
  let counted = 0;
  const print = (line: string): void => {
    const [, name, index] = RESTING.exec(line) ?? [];
    const tally = tallies[Number(index)];
    if (!tally || counted === rolls) return;
    tally.name = name;
    tally.rests += 1;
    counted += 1;
  };
  for (let before = -1; before < counted && counted < rolls;) {
    before = counted;
    playMonopoly({ players: 2, rounds: ROUNDS_IN_A_GAME, rollDie, shuffle, print });
    // `play` takes seconds without a pause for an endless loop, and a slow machine needs that long for all the games.
    await setImmediate();
  }
  return tallies;
}

/** A line for each square, with its share of the rolls as a number and as a bar. */
export function chartOf(tallies: readonly Tally[]): string {
  const rolls = tallies.reduce((total, { rests }) => total + rests, 0);
  if (rolls === 0)
    return 'There is nothing to count yet. After each roll, print: Player 1 rests on Illinois Avenue (24)';

  const rows = tallies.map(({ name = '(never)', rests }, index) => {
    const percent = (100 * rests) / rolls;
    const bar = '#'.repeat(Math.min(Math.round(percent * MARKS_PER_PERCENT), LONGEST_BAR));
    return rowOf(String(index), name, percentText(percent), percentText(PUBLISHED.get(index)), bar);
  });
  const heading = rowOf('', 'Square', 'Yours', 'Published', '');
  const source = "The published figures are from Project Euler's problem 84.";
  return [`Where ${rolls.toLocaleString('en')} rolls ended`, '', heading, ...rows, '', source].join('\n');
}

function rowOf(index: string, name: string, yours: string, published: string, bar: string): string {
  return `${index.padStart(2)} ${name.padEnd(21)} ${yours.padStart(6)} ${published.padStart(9)} ${bar}`.trimEnd();
}

function percentText(percent: number | undefined): string {
  return percent === undefined ? '' : `${percent.toFixed(2)}%`;
}
