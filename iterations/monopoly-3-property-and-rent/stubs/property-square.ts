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

  /** If nobody owns this, the player attempts to purchase it. If another player does, they pay rent. */
  override landedOn(player: Player): void {
    throw new Error('not implemented: PropertySquare.landedOn');
  }

  /** Records who has bought this property. */
  setOwner(owner: Player): void {
    throw new Error('not implemented: PropertySquare.setOwner');
  }

  /** What a visitor who has just landed here owes the owner, in dollars. */
  abstract getRent(visitor: Player): number;

  /** Takes the rent from the visitor, and then gives it to the owner: all of it, even if the visitor goes into debt. */
  private payRent(visitor: Player, owner: Player): void {
    throw new Error('not implemented: PropertySquare.payRent');
  }
}
