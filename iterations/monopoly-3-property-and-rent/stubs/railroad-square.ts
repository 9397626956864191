import { PropertySquare } from './property-square.js';

/** A railroad, which earns more when its owner has others. */
export class RailroadSquare extends PropertySquare {
  /** What each of the owner's railroads adds to the rent, in dollars. */
  static readonly RENT_PER_RAILROAD = 25;

  /** $25 for each railroad among the owner's properties, this one included. With no owner it is $0. */
  override getRent(): number {
    throw new Error('not implemented: RailroadSquare.getRent');
  }
}
