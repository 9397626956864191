import { BOARD_LAYOUT, JAIL_INDEX, type SquarePlan } from './board-layout.js';
import { CardSquare } from './card-square.js';
import type { Deck } from './deck.js';
import type { DeckFactory } from './deck-factory.js';
import { GoSquare } from './go-square.js';
import { GoToJailSquare } from './go-to-jail-square.js';
import { IncomeTaxSquare } from './income-tax-square.js';
import { JailSquare } from './jail-square.js';
import { LotSquare } from './lot-square.js';
import { RailroadSquare } from './railroad-square.js';
import { RegularSquare } from './regular-square.js';
import type { Square } from './square.js';
import { UtilitySquare } from './utility-square.js';

/** The ring of squares that the players go round. */
export class Board {
  /** How many squares there are. */
  static readonly SIZE = 40;

  /** The squares in the order of their indexes. */
  private readonly squares: Square[] = [];
  private readonly jail: JailSquare = new JailSquare(BOARD_LAYOUT[JAIL_INDEX].name, JAIL_INDEX);

  /** Makes the board that `BOARD_LAYOUT` describes (see board-layout.ts), with two new decks on it. */
  constructor(decks: DeckFactory) {
    const chance = decks.createDeck('Chance', this.jail);
    const chest = decks.createDeck('Community Chest', this.jail);
    for (const plan of BOARD_LAYOUT) {
      this.squares.push(plan.index === JAIL_INDEX ? this.jail : this.createSquare(plan, chance, chest));
    }
  }

  /** The square where every player starts: Go. */
  getStartSquare(): Square {
    return this.squares[0];
  }

  /** The square where prisoners are held. */
  getJailSquare(): JailSquare {
    return this.jail;
  }

  /** The square `distance` steps clockwise from `start`. A negative distance, of less than a lap, goes back. */
  getSquare(start: Square, distance: number): Square {
    return this.squares[(start.index + distance + Board.SIZE) % Board.SIZE];
  }

  /** Makes a square of the class that the plan's kind calls for. */
  private createSquare(plan: SquarePlan, chance: Deck, chest: Deck): Square {
    switch (plan.kind) {
      case 'regular':
        return new RegularSquare(plan.name, plan.index);
      case 'go':
        return new GoSquare(plan.name, plan.index);
      case 'income-tax':
        return new IncomeTaxSquare(plan.name, plan.index);
      case 'go-to-jail':
        return new GoToJailSquare(plan.name, plan.index, this.jail);
      case 'chance':
        return new CardSquare(plan.name, plan.index, chance);
      case 'community-chest':
        return new CardSquare(plan.name, plan.index, chest);
      case 'lot':
        return new LotSquare(plan.name, plan.index, plan.price);
      case 'railroad':
        return new RailroadSquare(plan.name, plan.index, plan.price);
      case 'utility':
        return new UtilitySquare(plan.name, plan.index, plan.price);
    }
  }
}
