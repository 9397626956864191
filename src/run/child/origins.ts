import type { LocationId } from '../instrument/catalogue.js';
import { isObject, plainField } from './classes.js';

const MOST_ERRORS = 100;

/** The lines that recent errors came from. Unlike a stack trace, this needs no source map and works for any value. */
export class Origins {
  private readonly locations = new Map<unknown, LocationId>();

  /** Each frame that an error passes through tells of it. The first is the innermost. */
  note(error: unknown, location: LocationId): void {
    if (!this.locations.has(error)) this.locations.set(error, location);
    if (this.locations.size > MOST_ERRORS) this.locations.delete(this.locations.keys().next().value);
  }

  of(error: unknown): LocationId | undefined {
    return this.locations.get(error);
  }

  /** For an error of which there is only a copy, such as Vitest keeps. */
  ofMessage(message: string): LocationId | undefined {
    return [...this.locations].findLast(
      ([error]) => (isObject(error) ? plainField(error, 'message') : String(error)) === message,
    )?.[1];
  }

  /** The origin of the latest error. */
  get latest(): LocationId | undefined {
    return [...this.locations.values()].at(-1);
  }

  forget(): void {
    this.locations.clear();
  }
}
