import type { Square } from './square.js';

/** The token that marks a player's place on the board. */
export class Piece {
  /** Makes a piece that stands on `location`. */
  constructor(private location: Square) {}

  /** The square that the piece stands on. */
  getLocation(): Square {
    throw new Error('not implemented: Piece.getLocation');
  }

  /** Puts the piece on another square. */
  setLocation(location: Square): void {
    throw new Error('not implemented: Piece.setLocation');
  }
}
