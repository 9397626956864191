import { BOARD_LAYOUT } from './board-layout.js';
import { Card } from './card.js';
import { CARD_LIST, type CardPlan, type DeckName } from './card-list.js';
import { Deck } from './deck.js';
import { Arrest, type Effect, Journey, Pardon, Payment } from './effects.js';
import type { JailSquare } from './jail-square.js';

/** Makes shuffled decks, and gives each card its effect. */
export class DeckFactory {
  /** Makes a factory that takes each deck's order from `shuffle`. */
  constructor(private readonly shuffle: (deck: DeckName) => readonly number[]) {}

  /** A new deck with all the cards of that name, shuffled once. */
  createDeck(name: DeckName, jail: JailSquare): Deck {
    const plans = this.shuffle(name).map((place) => CARD_LIST[name][place]);
    return new Deck(plans.map((plan) => new Card(plan.text, this.createEffect(plan, jail))));
  }

  private createEffect(plan: CardPlan, jail: JailSquare): Effect {
    switch (plan.kind) {
      case 'collect':
        return new Payment(plan.amount);
      case 'pay':
        return new Payment(-plan.amount);
      case 'advance':
        return new Journey((here) => plan.index - here);
      case 'advance-to-next':
        return new Journey((here) => distanceToNext(plan.target, here));
      case 'go-back':
        return new Journey(() => -plan.steps);
      case 'go-to-jail':
        return new Arrest(jail);
      case 'get-out-of-jail':
        return new Pardon(jail);
    }
  }
}

function distanceToNext(kind: 'railroad' | 'utility', here: number): number {
  return [...BOARD_LAYOUT.slice(here), ...BOARD_LAYOUT].findIndex((plan) => plan.kind === kind);
}
