import type { Board } from './board.js';
import type { Card } from './card.js';
import type { Cup } from './cup.js';
import type { Custody } from './custody.js';
import type { GameListener } from './game-listener.js';
import type { JailPass } from './jail-pass.js';
import type { PropertySquare } from './property-square.js';
import type { Square } from './square.js';

/** A simulated player, who has a place on the board, some money and some properties. */
export class Player {
  /** What each player has at the start, in dollars. */
  static readonly STARTING_CASH = 1500;
  /** What it costs to leave jail, in dollars. */
  static readonly FINE = 50;
  /** How many doubles in one turn send a player to jail. */
  static readonly DOUBLES_FOR_JAIL = 3;

  /** One who has only landed on Jail is `free`. */
  #custody: Custody = { kind: 'free' };
  /** The one that has been kept longest is first. */
  readonly #passes: JailPass[] = [];
  #location: Square;
  /** In whole dollars. A new player has `STARTING_CASH`. */
  #cash: number = Player.STARTING_CASH;
  /** In the order of purchase. A new player has none. */
  readonly #properties: PropertySquare[] = [];

  /** Makes a player who stands on the board's start square. All players share the cup and the board. */
  constructor(
    readonly name: string,
    private readonly cup: Cup,
    private readonly board: Board,
    private readonly listener: GameListener,
  ) {
    this.#location = board.getStartSquare();
  }

  /** Whether the player is a prisoner now. */
  get state(): 'free' | 'jailed' {
    return this.#custody.kind;
  }

  /** Plays one turn. A prisoner first leaves jail. Each double earns another roll, unless it ends in jail. */
  takeTurn(): void {
    if (this.#custody.kind === 'jailed') this.#leaveJail(this.#custody.fine);

    let rolls = 0;
    do {
      rolls += 1;
      this.#playRoll(rolls);
    } while (this.cup.isDouble() && this.state === 'free');
  }

  /** Lands the player so many squares on, or back if it is negative. The listener hears before the square acts. */
  move(distance: number): void {
    this.#location = this.board.getSquare(this.#location, distance);
    this.listener.playerLanded(this, this.#location);
    this.#location.landedOn(this);
  }

  /** Makes the player a prisoner until their next turn. That is not a landing: the listener hears `playerWasSent`. */
  goToJail(): void {
    this.#custody = { kind: 'jailed', fine: Player.FINE };
    this.#location = this.board.getJailSquare();
    this.listener.playerWasSent(this, this.#location);
  }

  /** Lets a drawn card have its effect. The listener hears `playerDrew` first. */
  obey(card: Card): void {
    this.listener.playerDrew(this, card);
    card.applyTo(this);
  }

  /** Holds on to a pass until the player next has to leave jail. */
  keep(pass: JailPass): void {
    this.#passes.push(pass);
  }

  /** The square that the player stands on. */
  getLocation(): Square {
    return this.#location;
  }

  /** The player's cash, which is below zero when they are in debt. */
  getCash(): number {
    return this.#cash;
  }

  /** Gives the player money. Tells the listener `playerReceived`. */
  addCash(amount: number): void {
    this.#cash += amount;
    this.listener.playerReceived(this, amount);
  }

  /** Takes money from the player, even if that leaves them in debt. Tells the listener `playerPaid`. */
  reduceCash(amount: number): void {
    this.#cash -= amount;
    this.listener.playerPaid(this, amount);
  }

  /** The value of all that the player has: their cash, plus the price of each of their properties. */
  getNetWorth(): number {
    return this.#properties.reduce((worth, property) => worth + property.price, this.#cash);
  }

  /**
   * Buys an unowned property if the player's cash covers its price, and otherwise does nothing.
   * After a purchase, player and property agree on who owns it. The listener hears `playerBought`, then `playerPaid`.
   */
  attemptPurchase(property: PropertySquare): void {
    if (this.#cash < property.price) return;

    property.setOwner(this);
    this.#properties.push(property);
    this.listener.playerBought(this, property);
    this.reduceCash(property.price);
  }

  /** The properties that the player owns. */
  getProperties(): readonly PropertySquare[] {
    return this.#properties;
  }

  /** The total of the latest roll. During the player's own turn, it is the roll that moved them. */
  getRollTotal(): number {
    return this.cup.getTotal();
  }

  /** Plays the turn's first, second or third roll, with all that it leads to. */
  #playRoll(count: number): void {
    this.cup.roll();
    const total = this.cup.getTotal();
    this.listener.playerRolled(this, total);

    if (count === Player.DOUBLES_FOR_JAIL && this.cup.isDouble()) this.goToJail();
    else this.move(total);
    this.listener.playerRested(this, this.#location);
  }

  /** Frees the player, at the cost of a pass if they have one, and otherwise of the fine. */
  #leaveJail(fine: number): void {
    const pass = this.#passes.shift();
    if (pass) {
      pass.handIn();
      this.listener.playerUsedPass(this);
    } else {
      this.reduceCash(fine);
    }
    this.#custody = { kind: 'free' };
  }
}
