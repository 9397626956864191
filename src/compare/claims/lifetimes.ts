import { countUpTo, groupBy, remembered } from '../../model/lists.js';
import { allCalls, type Call, type Run } from '../../model/run.js';
import { isReference } from '../../model/value.js';
import { entriesOf } from './holdings.js';

/** A step at which an object is at rest, and the call after which that is. */
export interface Rest {
  readonly step: number;
  readonly call: Call;
}

const all = new WeakMap<Run, Lifetimes>();

/** When the objects of one run are at rest, and until when they are in use. */
export class Lifetimes {
  readonly calls: readonly Call[];
  private readonly received: ReadonlyMap<number | undefined, readonly Call[]>;
  private readonly outermost = new Map<number, Call[]>();
  private readonly parents = new Map<Call, Call>();

  static of(run: Run): Lifetimes {
    return remembered(all, run, () => new Lifetimes(run));
  }

  private constructor(private readonly run: Run) {
    this.calls = allCalls(run.calls).sort((one, other) => one.id - other.id);
    this.received = groupBy(this.calls, ({ receiver }) => receiver);
    for (const call of this.calls) for (const inner of call.calls) this.parents.set(inner, call);
  }

  /** The calls that an object received in the course of one call. */
  receivedDuring(object: number, { start, end }: Call): readonly Call[] {
    const calls = this.received.get(object) ?? [];
    return calls.slice(countUpTo(calls, start, startOf), countUpTo(calls, end, startOf));
  }

  /** The first rest at or after a step. There is none in a call that never ends, or for an object that failed to be made. */
  restOf(object: number, step: number): Rest | undefined {
    const calls = remembered(this.outermost, object, () => {
      const outer: Call[] = [];
      for (const call of this.received.get(object) ?? []) if (call.start > (outer.at(-1)?.end ?? -1)) outer.push(call);
      return outer;
    });
    const running = calls[countUpTo(calls, step, startOf) - 1];
    if (calls[0]?.kind === 'constructor' && calls[0].outcome?.isThrown) return undefined;
    if (running && step <= running.end)
      return running.end < this.run.log.length ? { step: running.end, call: running } : undefined;
    const call = this.calls[countUpTo(this.calls, step, startOf) - 1] ?? this.calls[0];
    // Another object is changing it, and may take several steps to do so.
    return call && { step: Math.max(step, Math.min(call.end, this.calls[call.id + 1]?.start ?? Infinity)), call };
  }

  /** The step by which the caller of a call has finished whatever it was doing. For a script, that is its next call. */
  settledAfter(call: Call): number {
    const next = (): Call | undefined => this.run.calls[countUpTo(this.run.calls, call.start, startOf)];
    return Math.min((this.parents.get(call) ?? next() ?? call).end, this.run.log.length - 1);
  }

  /** The objects that are in use at a step: those that are sent something later, those that a script made, and all they hold. */
  liveAt(step: number): Set<number> {
    const live = new Set<number>();
    for (const [object, calls] of this.received) {
      if (object !== undefined && (calls.some(({ end }) => end > step) || this.makersOf(object).length === 0))
        live.add(object);
    }
    for (const object of live)
      for (const value of entriesOf(object, this.run, step) ?? []) if (isReference(value)) live.add(value.object);
    return live;
  }

  /** The objects that were in the middle of a call when this one was made. */
  makersOf(object: number): number[] {
    const makers: number[] = [];
    const [first] = this.received.get(object) ?? [];
    for (let call = first && this.parents.get(first); call; call = this.parents.get(call))
      if (
        call.receiver !== undefined &&
        !this.run.objects[call.receiver]?.isClass &&
        !this.run.objects[call.receiver]?.form
      )
        makers.push(call.receiver);
    return makers;
  }
}

function startOf({ start }: Call): number {
  return start;
}
