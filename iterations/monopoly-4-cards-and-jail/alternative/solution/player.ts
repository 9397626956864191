import type { Board } from './board.js';
import type { Card } from './card.js';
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
  private readonly properties: PropertySquare[] = [];

  /** Makes a player who stands on the board's start square. All players share the cup and the board. */
  constructor(
    readonly name: string,
    private readonly cup: Cup,
    private readonly board: Board,
    private readonly listener: GameListener,
  ) {
    this.location = board.getStartSquare();
  }

  /** Lands the player so many squares on, or back if it is negative. The listener hears before the square acts. */
  move(distance: number): void {
    this.location = this.board.getSquare(this.location, distance);
    this.listener.playerLanded(this, this.location);
    this.location.landedOn(this);
  }

  /** Lets the listener hear of a card that the player has drawn. */
  read(card: Card): void {
    this.listener.playerDrew(this, card);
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
}
