import { InputError } from '../../model/input-error.js';
import { placeOf, type Place } from '../../model/place.js';
import { checkNesting } from './allowance.js';

/** `holds` is undefined for a condition or loop that only the engine can decide. */
interface Condition extends Place {
  readonly holds: boolean | undefined;
}

/** The `!if`s, `!ifdef`s and loops around the current line. */
export class Conditions {
  private readonly open: Condition[] = [];

  /** Whether the current line is in a branch that is known not to be taken. */
  get areFalse(): boolean {
    return this.open.some(({ holds }) => holds === false);
  }

  get areUndecided(): boolean {
    return this.open.some(({ holds }) => holds === undefined);
  }

  enter(holds: boolean | undefined, at: Place): void {
    checkNesting(this.open.push({ ...placeOf(at), holds }), at);
  }

  /** Passes an `!else`, and says whether its condition was decided here. */
  flip(at: Place): boolean {
    const condition = this.take(at);
    this.open.push({ ...condition, holds: condition.holds === undefined ? undefined : !condition.holds });
    return condition.holds !== undefined;
  }

  /** Passes an `!endif` or a loop's end, and says whether its condition was decided here. */
  leave(at: Place): boolean {
    return this.take(at).holds !== undefined;
  }

  checkAllClosed(): void {
    const [first] = this.open;
    if (first) throw new InputError('This condition is never closed.', 'Add its "!endif".', placeOf(first));
  }

  private take(at: Place): Condition {
    const condition = this.open.pop();
    if (condition) return condition;
    throw new InputError('This line belongs to no "!if".', 'Remove it, or add the "!if" above it.', placeOf(at));
  }
}
