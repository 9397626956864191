import type { Place } from './place.js';
import type { EnumNames, Value } from './value.js';

/** An object that took part in a run. */
export interface RunObject {
  /** Its index in the run's `objects`. */
  readonly id: number;
  /** Absent for the objects of the code's own classes. A `record` is an object literal. */
  readonly kind?: 'array' | 'set' | 'map' | 'record' | 'function' | 'library';
  readonly className: string;
  /** Its superclasses, nearest first, or a literal's declared type. For the rest of its interfaces, ask the class diagram. */
  readonly ancestors: readonly string[];
  /** Whether it is the class itself, as the receiver of static calls. */
  readonly isClass?: boolean;
  /** Set for a record that has operations, whose `className` is the literal's name, and for a module with a lifeline. */
  readonly form?: 'literal' | 'module';
  /** For a literal: the members whose calls are recorded. A function from outside the code is not among them. */
  readonly operations?: readonly string[];
  /** Its `name` field, when that holds text. */
  readonly name?: string;
  /** Where its class is declared. */
  readonly declared: Place;
  /** The enums that its fields are declared to hold. */
  readonly enums?: Readonly<Record<string, EnumNames | undefined>>;
}

/** One execution of a loop statement, or of a method such as `forEach`. */
export interface Loop extends Place {
  /** How many passes it made. Those that made no call count too. */
  readonly passes: number;
}

/** One time round a loop. */
export interface Pass {
  /** Its index in the run's log. */
  readonly step: number;
  readonly loop: Loop;
  /** Counted from 1. */
  readonly number: number;
  /** The pass that the whole loop lies in, in this call or in one that led to it. */
  readonly outer?: Pass;
}

/** One entry into a body. Its place is where that body is declared. */
export interface Call extends Place {
  /** Counted from 0 in the order of entry. */
  readonly id: number;
  /** A `function` is a free function or a callback, and has no receiver. A `new`, or a literal, is one `constructor` call. */
  readonly kind: 'method' | 'constructor' | 'getter' | 'setter' | 'function';
  readonly operation: string;
  readonly receiver?: number;
  /** The class whose code ran, which may be a superclass of the receiver's. */
  readonly owner?: string;
  /** The body that ran, by the name that a mutation of it has. */
  readonly subject: string;
  /** Whether it is a function that its caller was handed, and does not call by its own name. */
  readonly isIndirect?: boolean;
  /** The line that made the call. */
  readonly site?: Place;
  /** The innermost pass of a loop that it was made in. */
  readonly pass?: Pass;
  /** The steps of the log at which it was entered and left. One that never ended has the log's length as its `end`. */
  readonly start: number;
  readonly end: number;
  readonly arguments: readonly Value[];
  /** The names of the body's parameters. */
  readonly parameters?: readonly string[];
  /** What it returned or threw, and at which step. For a promise, that is what it settled to. */
  readonly outcome?: { readonly value: Value; readonly isThrown: boolean; readonly step: number };
  /** The enums that its parameters and its result are declared to be. */
  readonly enums?: { readonly parameters: readonly (EnumNames | undefined)[]; readonly result?: EnumNames };
  readonly isAsync?: boolean;
  /** Whether it was made through `super`. */
  readonly isSuper?: boolean;
  readonly isStub?: boolean;
  /** The calls that it made, in order. */
  readonly calls: readonly Call[];
}

export interface FieldChange {
  readonly type: 'field';
  readonly object: number;
  readonly name: string;
  readonly value: Value;
  readonly isDeleted?: boolean;
}

/** A change inside an array, a set or a map, as `splice` would make it. A map's items are its keys and values in turn. */
export interface ItemsChange {
  readonly type: 'items';
  readonly object: number;
  readonly start: number;
  readonly removed: number;
  readonly added: readonly Value[];
}

/** One step of a run. A creation is a call of kind `constructor`, and a pass that makes no call is not listed. */
export type RunEvent =
  | { readonly type: 'call' | 'return' | 'throw'; readonly call: Call }
  | { readonly type: 'pass'; readonly pass: Pass }
  | FieldChange
  | ItemsChange
  /** A limit was reached: from here on, nothing is known of what this object holds. With no object, that is so of all. */
  | { readonly type: 'overflow'; readonly object?: number };

/** An object's state before and after an operation. They are the same when the operation left it as it was. */
export interface StateStep extends Place {
  readonly object: number;
  /** The id of the call that is the event. */
  readonly call: number;
  /** `[*]` for the object's creation, whose event is empty. */
  readonly from: string;
  readonly to: string;
  readonly event: string;
  /** The changes on the way, as they were read around the operations inside this one. */
  readonly changes?: readonly StateChange[];
  /** For an object that never changes: the one that the operation returned, whose state is `to`. */
  readonly successor?: number;
}

export interface StateChange {
  readonly from: string;
  readonly to: string;
  /** The step of the log by which it had happened. */
  readonly step: number;
}

/** A stub that was entered, whether or not its error was caught. */
export interface StubEntry extends Place {
  /** Such as `Order.checkOut`. */
  readonly subject: string;
}

/** Why a run stopped early. Its place is the innermost line of the code under study. */
export interface Failure extends Place {
  readonly kind: 'does-not-load' | 'threw' | 'timed-out' | 'out-of-memory' | 'exited' | 'too-long' | 'too-much-output';
  readonly message: string;
  /** Whether the clock or the machine stopped it, and not a count. Another run of the same code might finish. */
  readonly isInconclusive?: boolean;
  /** Whether it was cut short well before the limit, in a loop that an earlier test never left. */
  readonly isRepeat?: boolean;
}

/** How a scenario asks to be drawn. */
export interface View {
  /** The call that the diagram starts from, as `Class.method` or `Class.constructor`. */
  readonly from?: string;
  /** Which call of `from` to take, counted from 1. */
  readonly occurrence?: number;
  /** The ids of the calls to start from, in place of `from`. */
  readonly calls?: readonly number[];
  /** How many levels of calls to show under it. */
  readonly depth?: number;
  /** Classes, or `Class.method`s, to leave out. */
  readonly hide?: readonly string[];
  /** Whether to draw the objects at the end of the call, or of the run, in place of a sequence. */
  readonly objects?: boolean;
}

/** What happened in one scenario, or at the top level of a script. Its place is the scenario's. */
export interface Run extends Place {
  readonly name: string;
  /** Absent for a scenario that is run for comparison alone. */
  readonly view?: View;
  readonly objects: readonly RunObject[];
  /** All that happened, in order. A step is an index into it, and heap.ts works out the objects at any step. */
  readonly log: readonly RunEvent[];
  /** The outermost calls of the log. */
  readonly calls: readonly Call[];
  readonly states: readonly StateStep[];
  /** A run that reached a stub is not started: it is neither a pass nor a mistake, and has no failure for it. */
  readonly stubs: readonly StubEntry[];
  readonly failure?: Failure;
  /** Whether it was not run, because an earlier scenario went past a limit. */
  readonly isSkipped?: boolean;
  /** It is what an acceptance test did, so no page steps through it. */
  readonly isOfTest?: boolean;
  /** Classes whose state could not always be read, so that `states` may lack steps of theirs. */
  readonly unreadableStates?: readonly UnreadableState[];
}

/** Its place is the line at which reading failed. */
export interface UnreadableState extends Place {
  readonly className: string;
  /** One sentence. */
  readonly message: string;
  /** Whether reading reached a stub, which is no mistake. */
  readonly isStub?: boolean;
}

/** A run in which nothing happened. */
export function emptyRun(heading: Pick<Run, 'name' | 'view' | 'file' | 'line' | 'failure' | 'isSkipped'>): Run {
  return { ...heading, objects: [], log: [], calls: [], states: [], stubs: [] };
}

/** The failures that an endless loop gives. After one, no more of the script is run. */
export function isPastLimit({ kind }: { readonly kind: string }): boolean {
  return ['timed-out', 'out-of-memory', 'too-long', 'too-much-output'].includes(kind);
}

/** Whether it is an object of one of the code's own classes, or a literal with operations. */
export function isInstance({ kind, isClass, form }: RunObject): boolean {
  return form ? form === 'literal' : !kind && !isClass;
}

export function instancesIn({ objects }: Run): RunObject[] {
  return objects.filter(isInstance);
}

/** Every call in the order of entry, however deeply nested. */
export function allCalls(calls: readonly Call[]): Call[] {
  const found: Call[] = [];
  const waiting = calls.toReversed();
  for (let call = waiting.pop(); call; call = waiting.pop()) {
    found.push(call);
    for (const inner of call.calls.toReversed()) waiting.push(inner);
  }
  return found;
}

/** Whether an object is of the named class or of a subclass. */
export function isA(object: RunObject, className: string): boolean {
  return object.className === className || object.ancestors.includes(className);
}
