import type { Cell } from './cell.js';
import type { GameBoard } from './game-board.js';
import type { ScoreCounter } from './score-counter.js';
import { Sprite } from './sprite.js';

/** How far a bunker has eroded. */
export type BunkerState = 'intact' | 'slightly damaged' | 'heavily damaged' | 'destroyed';

/** The state diagram as a table: where a hit leads from each state. */
const AFTER_HIT: Readonly<Record<BunkerState, BunkerState>> = {
  intact: 'slightly damaged',
  'slightly damaged': 'heavily damaged',
  'heavily damaged': 'destroyed',
  destroyed: 'destroyed',
};

const SYMBOLS: Readonly<Record<BunkerState, string>> = {
  intact: '#',
  'slightly damaged': '=',
  'heavily damaged': '_',
  destroyed: ' ',
};

/** A shelter that erodes with each hit, and is gone at the third. */
export class Bunker extends Sprite {
  private state: BunkerState = 'intact';

  /** Makes an intact bunker, which reports its hits to the counter. */
  constructor(
    board: GameBoard,
    cell: Cell,
    private readonly counter: ScoreCounter,
  ) {
    super(board, cell);
  }

  /** Has the hit counted, and erodes by one step. At the third hit it erases itself. */
  override hit(): void {
    throw new Error('not implemented: Bunker.hit');
  }

  /** `#` while it is intact, `=` when slightly damaged and `_` when heavily damaged. */
  override getSymbol(): string {
    throw new Error('not implemented: Bunker.getSymbol');
  }
}
