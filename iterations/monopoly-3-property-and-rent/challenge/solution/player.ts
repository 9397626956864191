import type { Board } from './board.js';
import type { Cup } from './cup.js';
import type { GameListener } from './game-listener.js';
import type { PropertySquare } from './property-square.js';
import type { Square } from './square.js';

/** A simulated player, who has a place on the board, some money and some properties. */
export class Player {
  /** What each player has at the start, in dollars. */
  static readonly STARTING_CASH = 1500;

  private location: Square;
  /** In whole dollars. A new player has `STARTING_CASH`. */
  private cash: number = Player.STARTING_CASH;
  /** In the order of purchase. A new player has none. */
  private properties: PropertySquare[] = [];
  private bankrupt: boolean = false;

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

  /** The player's cash, which is never below zero. */
  getCash(): number {
    return this.cash;
  }

  /** Gives the player money. Tells the listener `playerReceived`. */
  addCash(amount: number): void {
    this.cash += amount;
    this.listener.playerReceived(this, amount);
  }

  /** Takes money from the player, and tells the listener `playerPaid`. One who has less pays it all, and is bankrupt. */
  reduceCash(amount: number): void {
    const paid = Math.min(amount, this.cash);
    this.cash -= paid;
    this.listener.playerPaid(this, paid);
    if (paid < amount) this.goBankrupt();
  }

  /** The value of all that the player has: their cash, plus the price of each of their properties. */
  getNetWorth(): number {
    return this.properties.reduce((worth, property) => worth + property.price, this.cash);
  }

  /**
   * Buys an unowned property if the player's cash covers its price, and otherwise does nothing.
   * After a purchase, player and property agree on who owns it. The listener hears `playerBought`, then `playerPaid`.
   */
  attemptPurchase(property: PropertySquare): void {
    if (this.cash < property.price) return;

    property.setOwner(this);
    this.properties.push(property);
    this.listener.playerBought(this, property);
    this.reduceCash(property.price);
  }

  /** The properties that the player owns. */
  getProperties(): readonly PropertySquare[] {
    return this.properties;
  }

  /** The total of the latest roll. During the player's own turn, it is the roll that moved them. */
  getRollTotal(): number {
    return this.cup.getTotal();
  }

  /** Whether the player has failed to pay, and so is out of the game. */
  isBankrupt(): boolean {
    return this.bankrupt;
  }

  /** Gives up every property, and tells the listener `playerWentBankrupt`. */
  private goBankrupt(): void {
    for (const property of this.properties) {
      property.release();
    }
    this.properties = [];
    this.bankrupt = true;
    this.listener.playerWentBankrupt(this);
  }
}
