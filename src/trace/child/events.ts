import type { Fault, Fields, View } from '../../model/run.js';
import type { Spot } from '../instrument/catalogue.js';

/** A state's name; or a number, with the words that were used to read it, which may lead to an enum. */
export type StateValue = string | { readonly number: number; readonly words: readonly string[] };

export interface Trouble {
  readonly kind: Fault['kind'];
  readonly message: string;
  readonly spot: Spot;
}

export interface Failure extends Omit<Trouble, 'kind'> {
  readonly kind: Fault['kind'] | 'assertion';
  readonly expected?: string;
  readonly actual?: string;
}

export interface TestFacts {
  readonly id: string;
  /** The ids of the groups around it, its file among them. */
  readonly groups: readonly string[];
  readonly name: string;
  /** The line that defined it, which may be in a file that the test file imports. */
  readonly spot: Spot;
}

/** Each line of the journal is one of these. A `begin` opens a stretch with its own limits, and the rest belong to it. */
interface Events {
  /** A file is being loaded, or the scenario or test that is its `part` is being run. */
  begin: { file: string; part?: string };
  end: object;
  fault: Trouble;
  stub: { body: Spot; call?: number };

  scenarios: { scenarios: { name: string; view?: View }[] };
  malformed: { message: string; fix: string; word: string };
  enum: { spot: Spot; names: Record<number, string> };
  object: { id: number; className: string; ancestors: string[]; classes: Spot[]; isClass?: boolean };
  name: { object: number; name: string };
  /** For a `new`, `spot` is the class and not a body. */
  call: {
    id: number;
    spot: Spot;
    isNew?: boolean;
    parent?: number;
    receiver?: number;
    site: Spot;
    values: string[];
    fields?: Fields;
  };
  return: { id: number; result?: string; threw?: string; isPromise?: boolean; fields?: Fields };
  state: { object: number; call?: number; from?: StateValue; to: StateValue };
  unreadable: { className: string; message: string; spot: Spot; isStub?: boolean };

  collected: { tests: TestFacts[] };
  tested: { ran: boolean; assertions: number; ranCode: boolean };
  /** A failure that does not end the process. In a group's stretch, it falls on every test of the group. */
  failed: { failure: Failure };
}

export type EventOf<Type extends keyof Events> = { readonly type: Type } & Readonly<Events[Type]>;

export type JournalEvent = { [Type in keyof Events]: EventOf<Type> }[keyof Events];

export function eventsOf<Type extends keyof Events>(type: Type, events: readonly JournalEvent[]): EventOf<Type>[] {
  return events.filter((event) => event.type === type) as EventOf<Type>[];
}
