import type { Place } from './place.js';

/** An object that took part in a run. */
export interface RunObject {
  /** Its index in the run's `objects`. */
  readonly id: number;
  readonly className: string;
  /** Its superclasses, nearest first. Interfaces leave no trace in a run: the class diagram knows them. */
  readonly ancestors: readonly string[];
  /** Whether it is the class itself, as the receiver of static calls. */
  readonly isClass?: boolean;
  /** Its `name` field, when that holds text. */
  readonly name?: string;
  /** Where its class is declared. */
  readonly declared: Place;
}

/** An object's fields at one moment, each as short text. */
export type Fields = Readonly<Record<string, string>>;

/** One entry into a body. Its place is where that body is declared. */
export interface Call extends Place {
  /** Counted from 0 in the order of entry. */
  readonly id: number;
  /** A `function` is a free function or a callback, and has no receiver. One `new` is one `constructor` call. */
  readonly kind: 'method' | 'constructor' | 'getter' | 'setter' | 'function';
  readonly operation: string;
  readonly receiver?: number;
  /** The class whose code ran, which may be a superclass of the receiver's. */
  readonly owner?: string;
  /** The line that made the call. */
  readonly site?: Place;
  readonly arguments: readonly string[];
  /** The names of the body's parameters. */
  readonly parameters?: readonly string[];
  readonly result?: string;
  readonly threw?: string;
  readonly isAsync?: boolean;
  /** Whether it was made through `super`. */
  readonly isSuper?: boolean;
  readonly isStub?: boolean;
  /** The receiver's fields on entry and on leaving, when the recorder was asked for them. */
  readonly fields?: { readonly before: Fields; readonly after: Fields };
  /** The calls that it made, in order. */
  readonly calls: readonly Call[];
}

/** An object's state before and after an operation. They are the same when the operation left it as it was. */
export interface StateStep extends Place {
  readonly object: number;
  /** The id of the call that is the event. */
  readonly call: number;
  /** `[*]` for the object's creation, whose event is empty. */
  readonly from: string;
  readonly to: string;
  readonly event: string;
}

/** A stub that was entered, whether or not its error was caught. */
export interface StubEntry extends Place {
  /** Such as `Order.checkOut`. */
  readonly subject: string;
}

/** Why a run stopped early. Its place is the innermost line of the code under study. */
export interface Fault extends Place {
  readonly kind: 'does-not-load' | 'threw' | 'timed-out' | 'out-of-memory' | 'exited' | 'too-long' | 'too-much-output';
  readonly message: string;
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
}

/** What happened in one scenario, or at the top level of a script. Its place is the scenario's. */
export interface Run extends Place {
  readonly name: string;
  /** Absent for a scenario that is run for comparison alone. */
  readonly view?: View;
  readonly objects: readonly RunObject[];
  readonly calls: readonly Call[];
  readonly states: readonly StateStep[];
  /** A run that reached a stub is not started: it is neither a pass nor a mistake, and has no fault for it. */
  readonly stubs: readonly StubEntry[];
  readonly fault?: Fault;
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
