import type { Finding } from '../../model/finding.js';
import { LIMITS } from '../../model/limits.js';
import type { Place } from '../../model/place.js';
import type { Call, Failure, StubEntry } from '../../model/run.js';
import { eventsOf, type JournalEvent } from '../child/events.js';

/**
 * The number by which instrumented code names an entry of the catalogue. It is positive in the code under study and
 * negative elsewhere, so the running program can tell the two apart with no table. Zero is nowhere.
 */
export type LocationId = number;

export interface BodyEntry extends Place {
  readonly kind: Call['kind'];
  readonly operation: string;
  readonly owner?: string;
  /** What a finding, and a mutation that empties it, call this body. */
  readonly subject: string;
  readonly parameters: readonly string[];
  /** The names of the declared types, which may be enums. */
  readonly parameterTypes: readonly (string | undefined)[];
  readonly resultType?: string;
  readonly isAsync: boolean;
  /** The members that it reaches through `super`. */
  readonly superMembers: readonly string[];
  /** The functions that it calls by name. */
  readonly calledNames: readonly string[];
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

/** A statement, or an arrow function's one expression. */
interface StatementEntry extends Place {
  readonly offset: number;
}

type Entry = StatementEntry | BodyEntry | ClassEntry | EnumEntry;

/** What the instrumenter learnt from the source. Running code reports numbers, and this gives their meaning. */
export class Catalogue {
  private readonly entries: Entry[] = [];
  private readonly files: string[] = [];
  /** The free functions of the scripts, which drive a run and are no part of the design. */
  readonly drivers: LocationId[] = [];
  /** The scripts that declare state readers. */
  readonly scriptsWithReaders = new Set<string>();
  /** For each file, a warning about each class that is written in a form that is not recorded. */
  readonly unsupported = new Map<string, readonly Finding[]>();

  add(entry: Entry, isStudied: boolean): LocationId {
    return this.entries.push(entry) * (isStudied ? 1 : -1);
  }

  /** The same for as long as a file's text is, however often it is instrumented. */
  mutationId(file: string, index: number): number {
    if (!this.files.includes(file)) this.files.push(file);
    return (this.files.indexOf(file) + 1) * LIMITS.sourceBytes + index;
  }

  statement(location: LocationId): StatementEntry {
    return this.entry(location) as StatementEntry;
  }

  place(location: LocationId): Place | undefined {
    const entry = this.entry(location);
    return entry && { file: entry.file, line: entry.line };
  }

  body(location: LocationId): BodyEntry {
    return this.entry(location) as BodyEntry;
  }

  class(location: LocationId): ClassEntry {
    return this.entry(location) as ClassEntry;
  }

  enum(location: LocationId): EnumEntry {
    return this.entry(location) as EnumEntry;
  }

  /** The first failure among these events. `fallback` is its place when no line had been reached. */
  failureIn(events: readonly JournalEvent[], fallback: Place): Failure | undefined {
    const [first] = eventsOf('failure', events);
    if (!first) return undefined;
    const { type: _type, location, ...failure } = first;
    return { ...failure, ...(this.place(location) ?? fallback) };
  }

  /** The stubs that these events reached, each once. */
  stubsIn(events: readonly JournalEvent[]): StubEntry[] {
    return [...new Set(eventsOf('stub', events).map(({ body }) => body))].map((location) => {
      const { subject, file, line } = this.body(location);
      return { subject, file, line };
    });
  }

  private entry(location: LocationId): Entry | undefined {
    return this.entries[Math.abs(location) - 1];
  }
}
