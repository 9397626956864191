import { parseArgs } from 'node:util';

const MOST_FRAMES = 100;
const USAGE = 'Usage: node workbook play bowling [--frames N]';

/** The number of frames that the command line asks for. A mistake in it ends the program, with exit code 2. */
export function framesFrom(args: string[], usage: string = USAGE): number {
  try {
    const { frames } = parseArgs({ args, options: { frames: { type: 'string', default: '10' } } }).values;
    if (/^\d+$/.test(frames) && Number(frames) >= 1 && Number(frames) <= MOST_FRAMES) return Number(frames);
    throw new RangeError(`--frames takes a whole number from 1 to ${MOST_FRAMES}, not "${frames}".`);
  } catch (error) {
    console.error(`${(error as Error).message}\n${usage}`);
    return process.exit(2);
  }
}
