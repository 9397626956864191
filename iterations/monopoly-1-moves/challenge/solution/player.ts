import type { Board } from './board.js';
import type { Die } from './die.js';
import type { GameListener } from './game-listener.js';
import { Piece } from './piece.js';
import { Roll } from './roll.js';
import type { Square } from './square.js';

/** A simulated player, who takes turns to move a piece round the board. */
export class Player {
  /** The most rolls that one turn can have. */
  static readonly MAXIMUM_ROLLS = 3;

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

  /** Rolls and moves, and does so again after each double, up to three rolls in all. */
  takeTurn(): void {
    for (let count = 1; count <= Player.MAXIMUM_ROLLS; count++) {
      const roll = this.rollDice();
      this.move(roll.getTotal());
      if (!roll.isDouble()) return;
    }
  }

  /** The square that the player's piece stands on. */
  getLocation(): Square {
    return this.piece.getLocation();
  }

  /** Rolls and reads each die in turn, and gives a record of their faces. */
  private rollDice(): Roll {
    const faces: number[] = [];
    for (const die of this.dice) {
      die.roll();
      faces.push(die.getFaceValue());
    }
    return new Roll(faces);
  }

  /** Moves the piece clockwise by the total of a roll. Tells the listener `playerRolled`, and then `playerLanded`. */
  private move(total: number): void {
    this.listener.playerRolled(this, total);

    const oldLocation = this.piece.getLocation();
    const newLocation = this.board.getSquare(oldLocation, total);
    this.piece.setLocation(newLocation);
    this.listener.playerLanded(this, newLocation);
  }
}
