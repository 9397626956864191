import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { PLAYERS, type Range, Refusal, wholeNumber } from './whole-number.js';

export const USAGE = 'The flags are: --players N, --rounds N, --seed N, --dice 3,4,6,6, --odds';

const USUAL_ROUNDS = 20;
const ROUNDS: Range = { what: 'The number of rounds', least: 1, most: 10_000 };
const SEED: Range = { what: 'The seed', least: 0, most: 2 ** 32 - 1 };
const FACE: Range = { what: 'Each die face', least: 1, most: 6 };

const TAKES_VALUE = { type: 'string' } as const;
const OPTIONS = {
  players: TAKES_VALUE,
  rounds: TAKES_VALUE,
  seed: TAKES_VALUE,
  dice: TAKES_VALUE,
  odds: { type: 'boolean' },
} as const;

/** What the command line asks for. `players` is absent when the user has still to be asked. */
export type Flags = { players?: number; rounds: number; seed: number; dice: number[]; odds: boolean };

/**
 * Reads the command line, and fills in what it leaves out.
 * @throws Refusal at anything that is not one of the flags with a fitting value.
 */
export function readFlags(args: string[]): Flags {
  const { players, rounds, seed, dice, odds } = valuesIn(args);
  if (odds !== undefined && (players ?? rounds ?? dice) !== undefined) {
    throw new Refusal('--odds plays games of its own, and takes no other flag but --seed.');
  }
  return {
    players: players === undefined ? undefined : wholeNumber(players, PLAYERS),
    rounds: rounds === undefined ? USUAL_ROUNDS : wholeNumber(rounds, ROUNDS),
    seed: seed === undefined ? randomInt(SEED.most) : wholeNumber(seed, SEED),
    dice: dice === undefined ? [] : dice.split(',').map((face) => wholeNumber(face, FACE)),
    odds: odds !== undefined,
  };
}

function valuesIn(args: string[]): Partial<Record<string, string>> {
  // Strict parsing would take the -1 of `--players -1` for a flag, and so name the wrong cause.
  const { tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const values: Record<string, string> = {};
  for (const token of tokens) {
    if (token.kind === 'positional') throw new Refusal(`${JSON.stringify(token.value)} does not belong to a flag.`);
    if (token.kind !== 'option') continue;
    if (!Object.hasOwn(OPTIONS, token.name)) throw new Refusal(`There is no flag ${token.rawName}.`);
    if (token.name in values) throw new Refusal(`${token.rawName} is given twice.`);
    const hasValue = token.value !== undefined && !token.value.startsWith('--');
    if (token.name === 'odds' && hasValue) throw new Refusal('--odds takes no value.');
    if (token.name !== 'odds' && !hasValue) throw new Refusal(`${token.rawName} needs a value.`);
    values[token.name] = token.value ?? '';
  }
  return values;
}
