import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

/** A source of die faces: the chosen ones in order, and after them random ones, which the seed decides. */
export function diceFrom(chosen: readonly number[], seed: number): () => number {
  const waiting = [...chosen];
  const generator = mersenne(seed);
  return () => waiting.shift() ?? uniformInt(generator, 1, 6);
}
