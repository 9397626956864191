import type { Effect } from './effects.js';

/** Some words, and what they do. All cards are of this one class. */
export class Card {
  /** Makes a card that has this effect on whoever draws it. */
  constructor(
    readonly text: string,
    readonly effect: Effect,
  ) {}
}
