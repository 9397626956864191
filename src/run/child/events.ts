import { LIMITS } from '../../model/limits.js';
import type { TestName, TrialOutcome } from '../../model/mutation.js';
import type { Failure, RunObject, View } from '../../model/run.js';
import type { LongText, Reference } from '../../model/value.js';
import type { LocationId } from '../instrument/catalogue.js';

/** A state's name; or a number, with the words that were used to read it, which may lead to an enum. */
export type StateValue = string | { readonly number: number; readonly words: readonly string[] };

/** A value as JSON can hold it. One that JSON lacks, such as `undefined` or `NaN`, is given by its type and text. */
export type JsonValue =
  | string
  | number
  | boolean
  | null
  | Reference
  | LongText
  | { readonly type: 'undefined' | 'number' | 'bigint' | 'symbol'; readonly text?: string };

export interface RawFailure extends Omit<Failure, 'file' | 'line'> {
  readonly location: LocationId;
}

export const OUT_OF_MEMORY: Omit<RawFailure, 'location'> = {
  kind: 'out-of-memory',
  message: `The code went past the limit on memory, ${LIMITS.runMegabytes} MB.`,
  isInconclusive: true,
};

export interface RawTestFailure extends Omit<RawFailure, 'kind'> {
  readonly kind: Failure['kind'] | 'assertion';
  readonly expected?: string;
  readonly actual?: string;
}

export interface TestFacts {
  readonly id: string;
  /** The ids of the groups around it, its file among them. */
  readonly groups: readonly string[];
  readonly name: string;
  /** The line that defined it, which may be in a file that the test file imports. */
  readonly location: LocationId;
}

/**
 * What running code reports, one event on each line of the journal. The events from one `begin` to the next are a
 * segment: the loading of a file, one scenario or one test. Each segment has the whole of every limit to itself.
 */
interface Events {
  /** `part` is the scenario or the test, and is absent while the file loads. */
  begin: { file: string; part?: string };
  end: object;
  failure: RawFailure;
  stub: { body: LocationId; call?: number };
  /** The code has read this file or folder, or looked for it. */
  read: { path: string };

  scenarios: { scenarios: { name: string; view?: View }[] };
  malformed: { message: string; fix: string; word: string };
  enum: { location: LocationId; names: Record<number, string> };
  /** `classes` are those among its class and superclasses that belong to the code under study. */
  object: Pick<RunObject, 'id' | 'kind' | 'className' | 'ancestors' | 'isClass' | 'form' | 'operations'> & {
    classes: LocationId[];
  };
  field: { object: number; name: string; value: JsonValue; isDeleted?: boolean };
  items: { object: number; start: number; removed: number; added: JsonValue[] };
  overflow: { object?: number };
  /** For a `new`, `location` is the class and not a body. */
  call: {
    id: number;
    location: LocationId;
    isNew?: boolean;
    parent?: number;
    receiver?: number;
    /** For a literal's operation: its name there, which may not be the body's own. */
    operation?: string;
    site: LocationId;
    pass?: number;
    values: JsonValue[];
  };
  /** A call that returns a promise has two: one as it returns, and one with what the promise settled to. */
  return: { id: number; value?: JsonValue; isThrown?: boolean; isPromise?: boolean };
  /** Passes and loops are numbered from 0, in the order in which they are first reported. */
  pass: { loop: number; location: LocationId; number: number; outer?: number };
  /** How many passes each loop made in all. */
  loops: { passes: number[] };
  state: { object: number; call?: number; from?: StateValue; to: StateValue };
  /** A change that was read in the middle of an operation. */
  'inner-state': { object: number; from: StateValue; to: StateValue };
  unreadable: { className: string; message: string; location: LocationId; isStub?: boolean };

  collected: { tests: TestFacts[] };
  /** The code under study has been entered, for the first time in this segment. */
  entered: object;
  tested: { test: string; ran: boolean; assertions: number; statements: LocationId[] };
  /** The tests have run with no mutation on. The broadest of them reached this many. */
  baseline: { width: number };
  tried: { mutation: number; outcome: TrialOutcome; test?: Omit<TestName, 'file'> };
  /** A failure that Vitest knows of. `task` is the test or group that Vitest has failed for it. */
  'test-failed': { failure: RawTestFailure; task?: string };
}

export type EventOf<Type extends keyof Events> = { readonly type: Type } & Readonly<Events[Type]>;

export type JournalEvent = { [Type in keyof Events]: EventOf<Type> }[keyof Events];

/** What the journal holds from one `begin` to the next. */
export interface Segment extends EventOf<'begin'> {
  readonly events: JournalEvent[];
}

export function lineOf(event: JournalEvent): string {
  return `${JSON.stringify(event)}\n`;
}

export function segmentsIn(journal: string): Segment[] {
  const segments: Segment[] = [];
  for (const line of journal.split('\n').slice(0, -1)) {
    const event: JournalEvent = JSON.parse(line);
    if (event.type === 'begin') segments.push({ ...event, events: [] });
    else segments.at(-1)?.events.push(event);
  }
  return segments;
}

export function eventsOf<Type extends keyof Events>(type: Type, events: readonly JournalEvent[]): EventOf<Type>[] {
  return events.filter((event) => event.type === type) as EventOf<Type>[];
}
