import { InputError } from '../../model/input-error.js';
import { LIMITS } from '../../model/limits.js';
import { placeOf, type Place } from '../../model/place.js';

/** Counts the text that one file grows to. Ten includes or macros that each use the next ten times would fill memory. */
export class Allowance {
  private spent = 0;

  spend(text: string, at: Place): void {
    this.spent += Buffer.byteLength(text) + 1;
    if (this.spent <= LIMITS.diagramBytes) return;
    throw new InputError(
      `With its includes and macros put in, this file passes the limit on file size, ${LIMITS.diagramBytes} bytes.`,
      'Split it into smaller files, or repeat less.',
      placeOf(at),
    );
  }
}

export function checkLineLength(length: number, at: Place): void {
  if (length <= LIMITS.lineLength) return;
  const message = `This line has ${length} characters or more, and the limit on line length is ${LIMITS.lineLength}.`;
  throw new InputError(message, 'Shorten it, or break it into several lines.', placeOf(at));
}

/** Refuses a block that lies inside too many others. `depth` counts the block itself. */
export function checkNesting(depth: number, at: Place): void {
  if (depth <= LIMITS.nesting) return;
  const message = `This is nested ${depth} deep, and the limit on nesting is ${LIMITS.nesting}.`;
  throw new InputError(message, 'Close each block where it ends, or nest less deeply.', placeOf(at));
}
