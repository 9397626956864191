import type { Board } from './board.js';
import type { Cup } from './cup.js';
import type { GameListener } from './game-listener.js';
import type { Square } from './square.js';

/** A simulated player, who has a place on the board and some money. */
export class Player {
  /** What each player has at the start, in dollars. */
  static readonly STARTING_CASH = 1500;

  private location: Square;
  /** In whole dollars. A new player has `STARTING_CASH`. */
  private cash: number = Player.STARTING_CASH;

  /** Makes a player who stands on the board's start square. All players share the cup and the board. */
  constructor(
    readonly name: string,
    private readonly cup: Cup,
    private readonly board: Board,
    private readonly listener: GameListener,
  ) {
    throw new Error('not implemented: Player.constructor');
  }

  /**
   * Plays one turn: the player goes clockwise by the total of a fresh roll, and the square there has its effect.
   * The listener hears `playerRolled` and `playerLanded`, both before the square acts.
   */
  takeTurn(): void {
    throw new Error('not implemented: Player.takeTurn');
  }

  /** The square that the player stands on. */
  getLocation(): Square {
    throw new Error('not implemented: Player.getLocation');
  }

  /** Puts the player straight on a square, with no roll and no landing. Tells the listener `playerWasSent`. */
  setLocation(location: Square): void {
    throw new Error('not implemented: Player.setLocation');
  }

  /** The player's cash, which is below zero when they are in debt. */
  getCash(): number {
    throw new Error('not implemented: Player.getCash');
  }

  /** Gives the player money. Tells the listener `playerReceived`. */
  addCash(amount: number): void {
    throw new Error('not implemented: Player.addCash');
  }

  /** Takes money from the player, even if that leaves them in debt. Tells the listener `playerPaid`. */
  reduceCash(amount: number): void {
    throw new Error('not implemented: Player.reduceCash');
  }

  /** The value of all that the player has. So far, that is only their cash. */
  getNetWorth(): number {
    throw new Error('not implemented: Player.getNetWorth');
  }
}
