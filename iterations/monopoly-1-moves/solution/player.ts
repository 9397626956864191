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
    this.piece = new Piece(board.getStartSquare());
  }

  /**
   * Plays one turn, after which the piece has gone clockwise by the total of a fresh roll.
   * The listener hears `playerRolled`, and then `playerLanded`.
   */
  takeTurn(): void {
    const total = this.rollDice();
    this.listener.playerRolled(this, total);

    const oldLocation = this.piece.getLocation();
    const newLocation = this.board.getSquare(oldLocation, total);
    this.piece.setLocation(newLocation);
    this.listener.playerLanded(this, newLocation);
  }

  /** The square that the player's piece stands on. */
  getLocation(): Square {
    return this.piece.getLocation();
  }

  /** The total of a fresh roll of all the dice. */
  private rollDice(): number {
    let total = 0;
    for (const die of this.dice) {
      die.roll();
      total += die.getFaceValue();
    }
    return total;
  }
}
