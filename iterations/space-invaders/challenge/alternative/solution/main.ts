import { Bunker } from './bunker.js';
import { Invader } from './invader.js';
import { Lane } from './lane.js';
import { TextView } from './text-view.js';

/** An invader that bombs a bunker, as the console sees it. */
export interface Simulation {
  /** Lets this many ticks pass. */
  advance(ticks: number): void;

  /** How many bombs have hit the bunker. */
  hits(): number;

  /**
   * The board as text, a line for each row, and under it a line such as `Hits: 2`. `W` is the invader, `!` a bomb
   * and `.` an empty cell. The bunker is `#`, then `=`, then `_` as it erodes.
   */
  render(): string;
}

/**
 * Starts a simulation at tick 0, with the invader in the top row and an intact bunker in the bottom row.
 *
 * @param gap How many empty cells lie between the two.
 * @throws RangeError if `gap` is not a whole number of at least 1.
 */
export function startSimulation(gap: number): Simulation {
  if (!Number.isInteger(gap) || gap < 1)
    throw new RangeError(`The gap must be a whole number of at least 1, not ${gap}.`);
  const lane = new Lane(gap + 2);
  const bunker = new Bunker();
  lane.put(new Invader(), 0);
  lane.put(bunker, gap + 1);
  const view = new TextView(lane);
  return {
    advance: (ticks) => {
      for (let tick = 0; tick < ticks; tick++) lane.tick();
    },
    hits: () => bunker.getHits(),
    render: () => view.render(bunker.getHits()),
  };
}
