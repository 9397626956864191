import { framesFrom } from '../../console/flags.js';
import type { Variant } from '../solution/main.js';

const USAGE = 'The flags are: --frames N, --duckpin';

/** What the command line asks for. A mistake in it ends the program, with exit code 2. */
export function optionsFrom(args: string[]): { frames: number; variant: Variant } {
  const others = args.filter((word) => word !== '--duckpin');
  return { frames: framesFrom(others, USAGE), variant: others.length < args.length ? 'duckpin' : 'tenpin' };
}
