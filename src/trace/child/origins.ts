import type { Spot } from '../instrument/catalogue.js';
import { isObject, plainField } from './classes.js';

const MOST_ERRORS = 100;

/** The lines that recent errors came from. Unlike a stack trace, this needs no source map and works for any value. */
export class Origins {
  private readonly spots = new Map<unknown, Spot>();

  /** Each frame that an error passes through tells of it. The first is the innermost. */
  note(error: unknown, spot: Spot): void {
    if (!this.spots.has(error)) this.spots.set(error, spot);
    if (this.spots.size > MOST_ERRORS) this.spots.delete(this.spots.keys().next().value);
  }

  of(error: unknown): Spot | undefined {
    return this.spots.get(error);
  }

  /** For an error of which there is only a copy, such as Vitest keeps. */
  ofMessage(message: string): Spot | undefined {
    return [...this.spots].findLast(
      ([error]) => (isObject(error) ? plainField(error, 'message') : String(error)) === message,
    )?.[1];
  }

  /** The origin of the latest error. */
  get latest(): Spot | undefined {
    return [...this.spots.values()].at(-1);
  }

  forget(): void {
    this.spots.clear();
  }
}
