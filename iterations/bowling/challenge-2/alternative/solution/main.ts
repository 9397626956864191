import { DuckpinFactory, TenpinFactory } from './frame-factories.js';
import { Game } from './game.js';
import { Scoresheet } from './scoresheet.js';

/** The kinds of bowling. */
export type Variant = 'tenpin' | 'duckpin';

/** One game of bowling, as the console sees it. The players take turns by frame, in the order of their names. */
export interface BowlingGame {
  /**
   * Records the next roll, for the player whose turn it is.
   *
   * @throws RangeError if the game is over, if `pins` is not a whole number from 0 to 10, or if fewer pins than
   * that are standing. The message names the cause in your own words, and the game stays exactly as it was.
   */
  roll(pins: number): void;

  /**
   * Takes back the latest roll, even one that ended the game.
   *
   * @throws RangeError if there is no roll to take back.
   */
  undo(): void;

  /** How many pins the next roll faces: 10 when they have just been set up, and 0 once the game is over. */
  pinsStanding(): number;

  /** Whether every player has finished the last frame, with any extra rolls that it earned. */
  isOver(): boolean;

  /** The names of all who share the highest total, in playing order. Empty until the game is over. */
  winners(): string[];

  /**
   * The whole sheet as text: a heading, then for each player a line of marks and, under it, a line of totals.
   *
   * ```text
   * Frame   1     2     3     4
   *
   * Ada     7,/   X,-   9,0   X,3,-
   *         20    39    48    -
   * ```
   *
   * `-` is a roll not made, `0` a miss, `/` a spare and `X` a strike. The last frame shows a third roll once it
   * is earned. A running total is `-` until it is known.
   *
   * The spacing is yours, but a frame's number, marks and totals line up in a terminal, whatever the names.
   */
  render(): string;
}

/**
 * Starts a game in which nobody has rolled yet. Games share nothing with one another.
 *
 * @param names The players, in playing order.
 * @param frames How many frames each player bowls.
 * @param variant Whose rules the game goes by.
 * @throws RangeError if there are no names, or if `frames` is not a whole number of at least 1.
 */
export function startGame(names: readonly string[], frames: number = 10, variant: Variant = 'tenpin'): BowlingGame {
  const game = new Game(names, frames, variant === 'duckpin' ? new DuckpinFactory() : new TenpinFactory());
  const sheet = new Scoresheet(game, frames);
  return {
    roll: (pins) => game.roll(pins),
    undo: () => game.undo(),
    pinsStanding: () => game.pinsStanding(),
    isOver: () => game.isOver(),
    winners: () => game.winners(),
    render: () => sheet.render(),
  };
}
