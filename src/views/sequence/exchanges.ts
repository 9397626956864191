import { allCalls, type Call, isA, type Run } from '../../model/run.js';
import { ValueText } from '../../model/value-text.js';
import { isCallOf } from './starting-calls.js';

/** The receiver of free functions, in a run that has nothing else to show. */
export const SCRIPT = -1;

/** A call that is to be drawn, with those under it. */
export interface Exchange {
  readonly call: Call;
  readonly receiver: number;
  readonly inner: readonly Exchange[];
  /** The same for two exchanges when the same code ran in the same order, whatever the objects and values. */
  readonly shape: number;
  /** Its arguments and its result, as text. */
  readonly values: () => string;
}

interface Selection {
  readonly exchanges: readonly Exchange[];
  /** How many calls lay below the depth. */
  readonly tooDeep: number;
}

/** Decides which calls of a run are messages. */
export class Selector {
  /** The names to hide that did hide something. */
  readonly hidden = new Set<string>();
  private readonly showsFunctions: boolean;
  private readonly called: ReadonlySet<number | undefined>;
  private readonly shapes = new Map<string, number>();
  private readonly top: readonly Call[];
  private readonly total: number;

  constructor(
    private readonly run: Run,
    private readonly starts: readonly Call[],
    private readonly hide: readonly string[],
  ) {
    const calls = allCalls(starts);
    this.called = new Set(calls.flatMap(({ kind, receiver }) => (kind === 'constructor' ? [] : [receiver])));
    this.showsFunctions = calls.every((call) => call.receiver === undefined || this.isIdleLiteral(call));
    this.top = this.messagesAmong(starts);
    const messages = [...this.top];
    for (const message of messages) for (const inner of this.messagesAmong(message.calls)) messages.push(inner);
    this.total = messages.length;
  }

  /** The starting calls, and this many levels under them. A call to an object that is kept `apart` is like no other object's. */
  select(depth: number, apart: ReadonlySet<number> = new Set()): Selection {
    let count = 0;
    const text = new ValueText(this.run);
    const exchangeOf = (call: Call, sender: number | undefined, levels: number): Exchange => {
      count++;
      const receiver = call.receiver ?? SCRIPT;
      const inner =
        levels > 0 ? this.messagesAmong(call.calls).map((each) => exchangeOf(each, receiver, levels - 1)) : [];
      const role = sender === receiver ? 'self' : apart.has(receiver) ? `object ${receiver}` : 'other';
      const values = (): string => JSON.stringify([text.ofArguments(call), text.ofResult(call), text.ofThrown(call)]);
      return { call, receiver, inner, values, shape: this.shapeOf(call, role, inner) };
    };
    const exchanges = this.top.map((call) => exchangeOf(call, undefined, depth));
    return { exchanges, tooDeep: this.total - count };
  }

  /** A function gives way to the calls that it makes. A hidden call takes those that it makes with it. */
  private messagesAmong(calls: readonly Call[]): Call[] {
    const messages: Call[] = [];
    const waiting = calls.toReversed();
    for (let call = waiting.pop(); call; call = waiting.pop()) {
      if (this.isIdleLiteral(call) || this.isHidden(call)) continue;
      if (call.receiver !== undefined || this.showsFunctions) messages.push(call);
      else for (const inner of call.calls.toReversed()) waiting.push(inner);
    }
    return messages;
  }

  /** Code makes many literals in passing. Making one is worth a message only if it is then sent another. */
  private isIdleLiteral({ receiver = SCRIPT }: Call): boolean {
    return this.run.objects[receiver]?.form === 'literal' && !this.called.has(receiver);
  }

  private isHidden(call: Call): boolean {
    const object = this.run.objects[call.receiver ?? SCRIPT];
    const name = this.hide.find((each) => (object && isA(object, each)) || isCallOf(each, call, this.run));
    if (name === undefined || (this.starts.length === 1 && call === this.starts[0])) return false;
    this.hidden.add(name);
    return true;
  }

  /** The owner is part of the shape, so calls that reach different classes' code are never drawn as one. */
  private shapeOf(call: Call, role: string, inner: readonly Exchange[]): number {
    const { kind, owner, operation, file, line, outcome, isSuper, isAsync } = call;
    const key = [
      kind,
      owner,
      operation,
      file,
      line,
      role,
      outcome?.isThrown ?? false,
      isSuper,
      isAsync,
      inner.map(({ shape }) => shape),
    ].join('|');
    const shape = this.shapes.get(key) ?? this.shapes.size;
    this.shapes.set(key, shape);
    return shape;
  }
}
