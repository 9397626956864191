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
   * Plays one turn, after which the piece has gone clockwise by the total of a fresh roll.
   * The listener hears `playerRolled`, and then `playerLanded`.
   */
  takeTurn(): void {
    throw new Error('not implemented: Player.takeTurn');
  }

  /** The square that the player's piece stands on. */
  getLocation(): Square {
    throw new Error('not implemented: Player.getLocation');
  }

  /** The total of a fresh roll of all the dice. */
  private rollDice(): number {
    throw new Error('not implemented: Player.rollDice');
  }
}
