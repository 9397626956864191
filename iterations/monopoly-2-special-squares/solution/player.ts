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
    this.location = board.getStartSquare();
  }

  /**
   * Plays one turn: the player goes clockwise by the total of a fresh roll, and the square there has its effect.
   * The listener hears `playerRolled` and `playerLanded`, both before the square acts.
   */
  takeTurn(): void {
    this.cup.roll();
    const total = this.cup.getTotal();
    this.listener.playerRolled(this, total);

    this.location = this.board.getSquare(this.location, total);
    this.listener.playerLanded(this, this.location);
    this.location.landedOn(this);
  }

  /** The square that the player stands on. */
  getLocation(): Square {
    return this.location;
  }

  /** Puts the player straight on a square, with no roll and no landing. Tells the listener `playerWasSent`. */
  setLocation(location: Square): void {
    this.location = location;
    this.listener.playerWasSent(this, location);
  }

  /** The player's cash, which is below zero when they are in debt. */
  getCash(): number {
    return this.cash;
  }

  /** Gives the player money. Tells the listener `playerReceived`. */
  addCash(amount: number): void {
    this.cash += amount;
    this.listener.playerReceived(this, amount);
  }

  /** Takes money from the player, even if that leaves them in debt. Tells the listener `playerPaid`. */
  reduceCash(amount: number): void {
    this.cash -= amount;
    this.listener.playerPaid(this, amount);
  }

  /** The value of all that the player has. So far, that is only their cash. */
  getNetWorth(): number {
    return this.cash;
  }
}
