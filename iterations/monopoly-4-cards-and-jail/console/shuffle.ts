import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

const CARDS_IN_A_DECK = 16;

/** A source of shuffles: each is the numbers from 0 to 15 in a new order. The seed decides, whichever deck asks first. */
export function shufflesFrom(seed: number): (deck: 'Chance' | 'Community Chest') => number[] {
  // The dice use the seed itself.
  const generators = { Chance: mersenne(seed + 1), 'Community Chest': mersenne(seed + 2) };
  return (deck) => {
    const order: number[] = [];
    for (let card = 0; card < CARDS_IN_A_DECK; card++) order.splice(uniformInt(generators[deck], 0, card), 0, card);
    return order;
  };
}
