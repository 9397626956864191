import { Game } from './game.js';
import { TextView } from './text-view.js';

/** An invader that bombs a bunker, as the console sees it. */
export interface Simulation {
  /** Lets this many ticks pass. */
  advance(ticks: number): void;

  /** How often the bunker has been hit. */
  hits(): number;

  /**
   * The board as text, a line for each row, and under it a line such as `Hits: 2`. `W` is the invader, `!` a bomb
   * and `.` an empty cell. The bunker is `#`, then `=`, then `_` as it erodes. `A` is the cannon, and `^` a shot.
   */
  render(): string;
}

/**
 * Starts a simulation at tick 0, with the invader in the top row and an intact bunker in the bottom row.
 *
 * @param gap How many empty cells lie between the two.
 * @param hasCannon Whether the board goes on below the bunker, for the same gap again and then a cannon.
 * @throws RangeError if `gap` is not a whole number of at least 1.
 */
export function startSimulation(gap: number, hasCannon: boolean = false): Simulation {
  const game = new Game(gap, hasCannon);
  const view = new TextView(game);
  return {
    advance: (ticks) => game.advance(ticks),
    hits: () => game.getHits(),
    render: () => view.render(),
  };
}
