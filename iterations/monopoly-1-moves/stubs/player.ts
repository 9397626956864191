import type { Board } from './board.js';
import type { Die } from './die.js';
import type { GameListener } from './game-listener.js';
import { Piece } from './piece.js';
import type { Square } from './square.js';

/** A simulated player, who takes turns to move a piece round the board. */
export class Player {
  private readonly piece: Piece;

  /** Makes a player, and creates their piece on the board's start square. All players share the dice and the board. */
  constructor(
    readonly name: string,
    private readonly dice: readonly Die[],
    private readonly board: Board,
    private readonly listener: GameListener,
  ) {
    throw new Error('not implemented: Player.constructor');
  }

  /**
   * Rolls the dice, and moves the piece clockwise by their total.
   * Tells the listener `playerRolled`, and then `playerLanded`.
   */
  takeTurn(): void {
    throw new Error('not implemented: Player.takeTurn');
  }

  /** The square that the player's piece stands on. */
  getLocation(): Square {
    throw new Error('not implemented: Player.getLocation');
  }

  /** Rolls and reads each die in turn, and gives the sum of their faces. */
  private rollDice(): number {
    throw new Error('not implemented: Player.rollDice');
  }
}
