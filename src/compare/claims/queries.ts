// What a query in a guard is worth. The workbook calls nothing, so it is the answer that the code itself got.
import { Heap } from '../../model/heap.js';
import { countUpTo, groupBy, reachableFrom, remembered } from '../../model/lists.js';
import type { Call, Run } from '../../model/run.js';
import { isReference, type Value } from '../../model/value.js';
import { areEqual, UNKNOWN } from './expression.js';

/** The longest stretch of the log, and the most calls, that are looked through for one answer. */
const MOST_STEPS = 5000;
const MOST_CALLS = 50;

const all = new WeakMap<Run['log'], Queries>();

export interface Question {
  /** Absent for a function. */
  readonly receiver: number | undefined;
  /** Tells which calls ask it, and is the same for the same `key`. */
  readonly isAsked: (call: Call) => boolean;
  readonly key: string;
  readonly values: readonly Value[];
}

export class Queries {
  private readonly byReceiver: ReadonlyMap<number | undefined, readonly Call[]>;
  private readonly asked = new Map<string, readonly Call[]>();
  private readonly reaches = new Map<Call, ReadonlySet<number>>();

  static of(run: Run): Queries {
    return remembered(all, run.log, () => new Queries(run));
  }

  private constructor(private readonly run: Run) {
    const returned = run.log.flatMap((event) => (event.type === 'return' && !event.call.isAsync ? event.call : []));
    this.byReceiver = groupBy(returned, ({ receiver }) => receiver);
  }

  /**
   * The answer at a step is that of the nearest call, if nothing that it could have read has changed in between. Calls
   * in the frame come first. A function may read what no run shows, so only its calls in the frame count.
   */
  answer({ receiver, isAsked, key, values }: Question, step: number, frame: Call | undefined): Value {
    const calls = remembered(this.asked, `${receiver} ${key}`, () =>
      (this.byReceiver.get(receiver) ?? []).filter(isAsked),
    );
    const isAlike = ({ arguments: given }: Call): boolean =>
      given.length === values.length && given.every((value, index) => areEqual(value, values[index]) === true);
    if (values.includes(UNKNOWN)) {
      // An argument may be a local variable, which no run shows. That is no matter if the frame asks just once.
      const [from, to] = [frame?.start, frame?.end].map((edge = 0) => countUpTo(calls, edge, ({ end }) => end));
      const only = Number(to) - Number(from) === 1 ? calls[Number(from)] : undefined;
      const fits =
        only?.arguments.length === values.length &&
        values.every((each, index) => areEqual(each, only.arguments[index]) !== false);
      return only && fits && this.stillHolds(only, step) ? only.outcome?.value : UNKNOWN;
    }
    const next = countUpTo(calls, step, ({ end }) => end);
    const earlier = calls.slice(Math.max(0, next - MOST_CALLS), next).findLast(isAlike);
    const later = calls.slice(next, next + MOST_CALLS).find((call) => call.start >= step && isAlike(call));
    const isInFrame = (call: Call | undefined): boolean =>
      !!call && !!frame && frame.start < call.start && call.end < frame.end;
    const candidates = [...[earlier, later].filter(isInFrame), ...(receiver === undefined ? [] : [earlier])];
    const call = candidates.find((each) => each && this.stillHolds(each, step));
    return call ? call.outcome?.value : UNKNOWN;
  }

  private stillHolds(call: Call, step: number): boolean {
    const [from, to] = call.end <= step ? [call.end, step] : [step, call.start];
    if (to - from > MOST_STEPS) return false;
    const isRead = (object: number): boolean => remembered(this.reaches, call, () => this.reachOf(call)).has(object);
    return !this.run.log
      .slice(from + 1, to + 1)
      .some((event) => event.type === 'overflow' || ('object' in event && isRead(event.object)));
  }

  private reachOf({ receiver, arguments: values, start }: Call): Set<number> {
    const objectsAmong = (some: readonly Value[]): number[] =>
      some.flatMap((each) => (isReference(each) ? each.object : []));
    const heap = Heap.of(this.run);
    return reachableFrom([...objectsAmong(values), ...(receiver === undefined ? [] : [receiver])], (id) =>
      objectsAmong([...(heap.fieldsAt(id, start)?.values() ?? []), ...(heap.itemsAt(id, start) ?? [])]),
    );
  }
}
