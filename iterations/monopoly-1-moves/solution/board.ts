import { Square } from './square.js';

/** The ring of squares that the players go round. */
export class Board {
  /** How many squares there are. */
  static readonly SIZE = 40;

  /** The squares in the order of their indexes. */
  private readonly squares: Square[] = [];

  /** Creates the squares: `Go` at index 0, then `Square 1` to `Square 39`. */
  constructor() {
    for (let index = 0; index < Board.SIZE; index++) {
      this.squares.push(new Square(index === 0 ? 'Go' : `Square ${index}`, index));
    }
  }

  /** The square where every player starts: Go. */
  getStartSquare(): Square {
    return this.squares[0];
  }

  /** The square that lies `distance` steps clockwise from `start`. After the last square comes Go again. */
  getSquare(start: Square, distance: number): Square {
    return this.squares[(start.index + distance) % Board.SIZE];
  }
}
