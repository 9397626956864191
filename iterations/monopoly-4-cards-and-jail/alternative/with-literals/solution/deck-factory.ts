import { CARD_LIST, type DeckName } from './card-list.js';
import { cardFor } from './cards.js';
import { Deck } from './deck.js';

/** Makes shuffled decks. */
export class DeckFactory {
  /** Makes a factory that takes each deck's order from `shuffle`: places in `CARD_LIST`, the top card first. */
  constructor(private readonly shuffle: (deck: DeckName) => readonly number[]) {}

  /** A new deck with all the cards of that name, shuffled once. */
  createDeck(name: DeckName): Deck {
    const deck = new Deck();
    for (const place of this.shuffle(name)) {
      deck.add(cardFor(CARD_LIST[name][place], deck));
    }
    return deck;
  }
}
