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
    throw new Error('not implemented: PropertySquare.landedOn');
  }

  /** Records who has bought this property. */
  setOwner(owner: Player): void {
    throw new Error('not implemented: PropertySquare.setOwner');
  }

  /** What a visitor who has just landed here owes the owner, in dollars. */
  abstract getRent(visitor: Player): number;

  /** Moves the rent from the visitor to the owner: all of it, even if the visitor goes into debt. */
  private payRent(visitor: Player, owner: Player): void {
    throw new Error('not implemented: PropertySquare.payRent');
  }
}
