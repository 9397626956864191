import type { Frame } from './frame.js';
import type { Game } from './game.js';

/** Shows a game in a scorer's notation. It only asks questions, and the game does not know that it exists. */
export class Scoresheet {
  /** Stands for a roll not made, and for a total not known. */
  static readonly BLANK = '-';

  /** Makes a sheet for this game, with a column for each frame. */
  constructor(
    private readonly game: Game,
    private readonly frameCount: number,
  ) {}

  /** The game as it stands: a heading, then for each player an empty line, their marks and their totals. */
  render(): string {
    throw new Error('not implemented: Scoresheet.render');
  }

  /** One mark for each of the frame's boxes, with commas between: `7,-`, `0,/`, `X,-`, `X,3,/`. */
  private marksOf(frame: Frame): string {
    throw new Error('not implemented: Scoresheet.marksOf');
  }
}
