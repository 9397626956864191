import { PropertySquare } from './property-square.js';

/** A street, whose rent rises with its distance from Go. */
export class LotSquare extends PropertySquare {
  /** The lot's index in dollars, whoever the visitor is. */
  override getRent(): number {
    throw new Error('not implemented: LotSquare.getRent');
  }
}
