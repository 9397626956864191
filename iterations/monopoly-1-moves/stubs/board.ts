import { Square } from './square.js';

/** The ring of squares that the players go round. */
export class Board {
  /** How many squares there are. */
  static readonly SIZE = 40;

  /** The squares in the order of their indexes. */
  private readonly squares: Square[] = [];

  /** Creates the squares: `Go` at index 0, then `Square 1` to `Square 39`. */
  constructor() {
    throw new Error('not implemented: Board.constructor');
  }

  /** The square where every player starts: Go. */
  getStartSquare(): Square {
    throw new Error('not implemented: Board.getStartSquare');
  }

  /** The square that lies `distance` steps clockwise from `start`. After the last square comes Go again. */
  getSquare(start: Square, distance: number): Square {
    throw new Error('not implemented: Board.getSquare');
  }
}
