import { parseArgs } from 'node:util';

const USAGE = 'Usage: node workbook play space-invaders [--ticks N] [--gap N]';
const FLAGS = { ticks: { type: 'string', default: '20' }, gap: { type: 'string', default: '3' } } as const;

/** What the command line asks for. A mistake in it ends the program, with exit code 2. */
export function optionsFrom(args: string[]): { ticks: number; gap: number } {
  try {
    const { ticks, gap } = parseArgs({ args, options: FLAGS }).values;
    return { ticks: countFrom('--ticks', ticks, 200), gap: countFrom('--gap', gap, 20) };
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    return process.exit(2);
  }
}

function countFrom(flag: string, text: string, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
  throw new RangeError(`${flag} takes a whole number from 1 to ${most}, not "${text}".`);
}
