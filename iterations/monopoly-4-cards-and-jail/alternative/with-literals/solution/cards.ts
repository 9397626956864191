import { BOARD_LAYOUT } from './board-layout.js';
import type { Card } from './card.js';
import type { CardPlan } from './card-list.js';
import type { Deck } from './deck.js';

/** Makes the card that a plan describes. This is the one place that asks which kind it is. */
export function cardFor(plan: CardPlan, deck: Deck): Card {
  switch (plan.kind) {
    case 'collect':
      return collect(plan.text, plan.amount);
    case 'pay':
      return pay(plan.text, plan.amount);
    case 'advance':
      return advance(plan.text, [plan.index]);
    case 'advance-to-next':
      return advance(plan.text, indexesOf(plan.target));
    case 'go-back':
      return goBack(plan.text, plan.steps);
    case 'go-to-jail':
      return goToJail(plan.text);
    case 'get-out-of-jail':
      return getOutOfJail(plan.text, deck);
  }
}

/** A card that brings in `amount` dollars. */
function collect(text: string, amount: number): Card {
  return { text, applyTo: (player) => player.addCash(amount) };
}

/** A card that costs `amount` dollars, even if that leaves the player in debt. */
function pay(text: string, amount: number): Card {
  return { text, applyTo: (player) => player.reduceCash(amount) };
}

/** A card that takes a player clockwise to the next of some squares, whose indexes are in rising order. */
function advance(text: string, targets: readonly number[]): Card {
  return {
    text,
    applyTo(player) {
      const here = player.getLocation().index;
      const target = targets.find((index) => index > here) ?? targets[0];
      player.move(target - here);
    },
  };
}

/** A card that moves a player the wrong way round the board. */
function goBack(text: string, steps: number): Card {
  return { text, applyTo: (player) => player.move(-steps) };
}

/** A card that makes a prisoner of whoever draws it. */
function goToJail(text: string): Card {
  return { text, applyTo: (player) => player.goToJail() };
}

/** A card that stays out of its deck until the player hands in the pass that it gave them. */
function getOutOfJail(text: string, deck: Deck): Card {
  const card: Card = {
    text,
    applyTo(player) {
      deck.remove(card);
      player.keep({ handIn: () => deck.add(card) });
    },
  };
  return card;
}

/** Where the squares of one kind lie on the board. */
function indexesOf(kind: 'railroad' | 'utility'): number[] {
  return BOARD_LAYOUT.filter((plan) => plan.kind === kind).map((plan) => plan.index);
}
