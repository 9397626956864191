import type { Player } from './player.js';
import { Square } from './square.js';

/** A square that can be bought, and then earns rent. The kinds of property differ only in how much. */
export abstract class PropertySquare extends Square {
  /** A new property has no owner. */
  protected owner?: Player;

  /** Makes an unowned property that costs `price` dollars. */
  constructor(
    name: string,
    index: number,
    readonly price: number,
  ) {
    super(name, index);
  }

  /** Offers itself for sale if it has no owner. Otherwise it earns rent from anyone but its owner. */
  override landedOn(player: Player): void {
    if (this.owner === undefined) {
      player.attemptPurchase(this);
    } else if (this.owner !== player) {
      this.payRent(player, this.owner);
    }
  }

  /** Records who has bought this property. */
  setOwner(owner: Player): void {
    this.owner = owner;
  }

  /** Makes this property unowned again. */
  release(): void {
    this.owner = undefined;
  }

  /** What a visitor who has just landed here owes the owner, in dollars. */
  abstract getRent(visitor: Player): number;

  /** Charges the visitor the rent, and gives the owner as much of it as the visitor had. */
  private payRent(visitor: Player, owner: Player): void {
    const rent = this.getRent(visitor);
    const collected = Math.min(rent, visitor.getCash());
    visitor.reduceCash(rent);
    owner.addCash(collected);
  }
}
