import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

/** Choices that are the same again for the same seed. */
export class Chance {
  private readonly generator: ReturnType<typeof mersenne>;

  constructor(seed: number) {
    this.generator = mersenne(seed);
  }

  /** A whole number from 0 to `most`. */
  upTo(most: number): number {
    return uniformInt(this.generator, 0, most);
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.upTo(left.length - 1), 1));
  }
}
