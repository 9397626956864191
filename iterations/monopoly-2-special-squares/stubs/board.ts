import { BOARD_LAYOUT, JAIL_INDEX, type SquarePlan } from './board-layout.js';
import type { Square } from './square.js';

/** The ring of squares that the players go round. */
export class Board {
  /** How many squares there are. */
  static readonly SIZE = 40;

  /** The squares in the order of their indexes. */
  private readonly squares: Square[] = [];

  /** Makes the board that `BOARD_LAYOUT` describes (see board-layout.ts). */
  constructor() {
    throw new Error('not implemented: Board.constructor');
  }

  /** The square where every player starts: Go. */
  getStartSquare(): Square {
    return this.squares[0];
  }

  /** The square that lies `distance` steps clockwise from `start`. After the last square comes Go again. */
  getSquare(start: Square, distance: number): Square {
    return this.squares[(start.index + distance) % Board.SIZE];
  }

  /**
   * Makes a square of the class that the plan's kind calls for.
   * The jail, at `JAIL_INDEX`, is on the board by the time that Go-To-Jail needs it.
   */
  private createSquare(plan: SquarePlan): Square {
    throw new Error('not implemented: Board.createSquare');
  }
}
