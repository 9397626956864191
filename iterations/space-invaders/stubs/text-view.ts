import type { Game } from './game.js';

/** Shows a game as text. The game does not know that it exists. */
export class TextView {
  /** The symbol for a cell with no sprite in it. */
  static readonly EMPTY = '.';

  /** Makes a view of this game. */
  constructor(private readonly game: Game) {}

  /** A line for each row of the board, with spaces between the cells' symbols, and then a line such as `Hits: 2`. */
  render(): string {
    throw new Error('not implemented: TextView.render');
  }
}
