import type { Selector } from './exchanges.js';
import { arrowCount, drawnTwice, fold, type Folded, type Manner } from './fold.js';

/** A picture with more calls than this no longer fits a laptop's screen. */
const COMFORTABLE_CALLS = 26;
/** A picture with fewer calls than this says so little that a crowded one is better. */
const SPARSE_CALLS = 6;
const CROWDED_CALLS = 40;
const FEWEST_CALLS = 4;
/** The most calls that are drawn, even at a depth that was asked for. */
const MOST_CALLS = 300;
const MOST_LEVELS = 24;

export interface Fit {
  readonly folded: readonly Folded[];
  readonly depth: number;
  /** How many calls lie below that depth. */
  readonly tooDeep: number;
  /** How many calls there is room for. */
  readonly room: number;
}

/** Chooses the depth, unless it is given, and folds no more than it must. */
export function fit(selector: Selector, givenDepth: number | undefined): Fit {
  const depth = givenDepth === undefined ? deepestThatFits(selector) : Math.min(givenDepth, MOST_LEVELS);
  const { exchanges, tooDeep } = selector.select(depth);
  const folded =
    foldWithin(COMFORTABLE_CALLS, 'gentle', selector, depth) ??
    foldWithin(CROWDED_CALLS, 'eager', selector, depth) ??
    fold(exchanges, 'eager');
  return { folded, depth, tooDeep, room: givenDepth === undefined ? CROWDED_CALLS : MOST_CALLS };
}

/**
 * A folding of at most this many calls, if there is one. An object with a lifeline of its own is taken out of the
 * loops that it is in, so that it is not drawn twice. That may leave another object alone, and so on.
 */
function foldWithin(mostCalls: number, manner: Manner, selector: Selector, depth: number): Folded[] | undefined {
  const apart = new Set<number>();
  for (;;) {
    const folded = fold(selector.select(depth, apart).exchanges, manner);
    if (arrowCount(folded) > mostCalls) return undefined;
    const doubles = drawnTwice(folded).filter((object) => !apart.has(object));
    if (doubles.length === 0) return folded;
    for (const object of doubles) apart.add(object);
  }
}

function deepestThatFits(selector: Selector): number {
  let shown = 0;
  for (let depth = 0; depth <= MOST_LEVELS; depth++) {
    const { exchanges, tooDeep } = selector.select(depth);
    const count = arrowCount(fold(exchanges, 'eager'));
    // A few arrows alone show nothing, so the level under them is drawn even if it must be cut short.
    if (count > (shown < SPARSE_CALLS ? CROWDED_CALLS : COMFORTABLE_CALLS))
      return shown >= FEWEST_CALLS ? depth - 1 : depth;
    if (tooDeep === 0) return depth;
    shown = count;
  }
  return MOST_LEVELS;
}
