import type { Place } from '../../model/place.js';
import type { Call, StubEntry } from '../../model/run.js';

/**
 * The number by which instrumented code names an entry of the catalogue. It is positive in the code under study and
 * negative elsewhere, so the running program can tell the two apart with no table. Zero is nowhere.
 */
export type Spot = number;

export interface BodyEntry extends Place {
  readonly kind: Call['kind'];
  readonly operation: string;
  readonly owner?: string;
  readonly parameters: readonly string[];
  /** The names of the declared types, which may be enums. */
  readonly parameterTypes: readonly (string | undefined)[];
  readonly resultType?: string;
  readonly isAsync: boolean;
  /** The members that it reaches through `super`. */
  readonly superMembers: readonly string[];
}

interface ClassEntry extends Place {
  readonly className: string;
  /** For each member, the names in its declaration and in what is assigned to it. They show which enum it holds. */
  readonly mentions: ReadonlyMap<string, readonly string[]>;
  readonly fieldTypes: ReadonlyMap<string, string | undefined>;
  readonly ownConstructor?: BodyEntry;
}

interface EnumEntry extends Place {
  readonly enumName: string;
}

type Entry = Place | BodyEntry | ClassEntry | EnumEntry;

/** What the instrumenter learnt from the source. The child process reports numbers, and this gives their meaning. */
export class Catalogue {
  private readonly entries: Entry[] = [];
  /** The free functions of the scripts, which drive a run and are no part of the design. */
  readonly drivers: Spot[] = [];
  /** The scripts that declare state readers. */
  readonly scriptsWithReaders = new Set<string>();

  add(entry: Entry, isStudied: boolean): Spot {
    return this.entries.push(entry) * (isStudied ? 1 : -1);
  }

  place(spot: Spot): Place | undefined {
    const entry = this.entry(spot);
    return entry && { file: entry.file, line: entry.line };
  }

  body(spot: Spot): BodyEntry {
    return this.entry(spot) as BodyEntry;
  }

  class(spot: Spot): ClassEntry {
    return this.entry(spot) as ClassEntry;
  }

  enum(spot: Spot): EnumEntry {
    return this.entry(spot) as EnumEntry;
  }

  /** The stubs with these bodies, each once. */
  stubs(bodies: readonly Spot[]): StubEntry[] {
    return [...new Set(bodies)].map((spot) => {
      const { owner, operation, file, line } = this.body(spot);
      return { subject: owner ? `${owner}.${operation}` : operation, file, line };
    });
  }

  private entry(spot: Spot): Entry | undefined {
    return this.entries[Math.abs(spot) - 1];
  }
}
