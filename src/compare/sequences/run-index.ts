import { ClassIndex } from '../../model/class-index.js';
import { countUpTo, distinctBy, groupBy, remembered } from '../../model/lists.js';
import { modulesAmong, withParticipants } from '../../model/participants.js';
import { allCalls, type Call, isA, type Run, type RunObject } from '../../model/run.js';
import type { SequenceDiagram } from '../../model/sequence-diagram.js';
import type { Drift } from '../drift.js';

interface CallContext {
  readonly parent: Call | undefined;
  /** The call through which its sender was entered. Absent for a call that no object made. */
  readonly origin: Call | undefined;
  /** Whether the calls inside it count as its sender's own: a self-call, a `super` call, a callback or a function. */
  readonly isTransparent: boolean;
  /** The highest id among the calls inside it. */
  last: number;
}

/** A run, arranged for the questions that matching asks of it many times over. */
export class RunIndex {
  private readonly entries = new Map<Call, CallContext>();
  private readonly byOperation: ReadonlyMap<string, readonly Call[]>;
  private byReceiver: ReadonlyMap<number | undefined, readonly Call[]> | undefined;
  private readonly sent = new Map<Call | undefined, readonly Call[]>();
  private readonly sentBySite = new Map<Call | undefined, ReadonlyMap<string, readonly Call[]>>();

  constructor(readonly run: Run) {
    const calls = allCalls(run.calls);
    for (const call of run.calls) this.enter(call, undefined);
    for (const call of calls) for (const inner of call.calls) this.enter(inner, call);
    for (const call of calls.toReversed()) {
      const { parent, last } = this.entryOf(call);
      if (parent) this.entryOf(parent).last = Math.max(this.entryOf(parent).last, last);
    }
    this.byOperation = groupBy(calls, ({ operation }) => operation);
  }

  /** Every call of the operations whose names pass a test, in the order of entry. */
  callsOf(test: (operation: string) => boolean): Call[] {
    return inOrder([...this.byOperation].flatMap(([operation, calls]) => (test(operation) ? calls : [])));
  }

  /** The calls that an object made in the course of one call, its helpers' included. With none, the script's own. */
  sentDuring(frame: Call | undefined): readonly Call[] {
    return remembered(this.sent, frame, () => {
      const found = [...(frame ?? this.run).calls];
      for (const call of found) if (this.entryOf(call).isTransparent) for (const inner of call.calls) found.push(inner);
      return inOrder(found);
    });
  }

  /** The first call that a line makes after another call, during the same call of their sender. */
  nextFrom(site: string, after: Call): Call | undefined {
    const origin = this.originOf(after);
    const calls = remembered(this.sentBySite, origin, () => groupBy(this.sentDuring(origin), siteOf)).get(site) ?? [];
    return calls[firstAfter(calls, after.id)];
  }

  /** The first call with a higher id that another object, or the script, sends to an object. */
  receivedAfter(object: number, id: number): Call | undefined {
    this.byReceiver ??= groupBy(
      allCalls(this.run.calls)
        .filter((call) => !this.entryOf(call).isTransparent)
        .sort((a, b) => a.id - b.id),
      ({ receiver }) => receiver,
    );
    const calls = this.byReceiver.get(object) ?? [];
    return calls[firstAfter(calls, id)];
  }

  parentOf(call: Call): Call | undefined {
    return this.entryOf(call).parent;
  }

  originOf(call: Call): Call | undefined {
    return this.entryOf(call).origin;
  }

  receiverOf(call: Call | undefined): RunObject | undefined {
    return call?.receiver === undefined ? undefined : this.run.objects[call.receiver];
  }

  senderOf(call: Call): RunObject | undefined {
    return this.receiverOf(this.originOf(call));
  }

  endOf(call: Call): number {
    return this.entryOf(call).last;
  }

  private enter(call: Call, parent: Call | undefined): void {
    const origin = parent && this.entryOf(parent).isTransparent ? this.originOf(parent) : parent;
    const [sender, receiver] = [this.receiverOf(origin), this.receiverOf(call)];
    const isOwnStatic = Boolean(sender && receiver?.isClass && isA(sender, receiver.className));
    this.entries.set(call, {
      parent,
      origin,
      isTransparent: !receiver || receiver === sender || isOwnStatic,
      last: call.id,
    });
  }

  private entryOf(call: Call): CallContext {
    const entry = this.entries.get(call);
    if (!entry) throw new Error(`Call ${call.id} is not of the run "${this.run.name}".`);
    return entry;
  }
}

/** Of a run's literals and modules, a sequence sees those that it has a lifeline for. Sequences that see alike share an index. */
export function indexerOf(
  runs: readonly Run[],
  code: ClassIndex,
  drift: Drift,
): (diagram: SequenceDiagram) => readonly RunIndex[] {
  const known = new Map<string, RunIndex>();
  const literals = runs.map((run) =>
    distinctBy(
      run.objects.filter(({ form }) => form),
      ({ className }) => className,
    ),
  );
  return ({ lifelines }) => {
    const types = lifelines.flatMap(({ className, isActor }) =>
      isActor ? [] : (drift.renamedClasses.get(className) ?? className),
    );
    const modules = modulesAmong(types, code);
    return runs.map((run, index) => {
      const shown = (literals[index] ?? []).filter((each) => types.some((type) => code.isInstance(each, type)));
      const names = [shown.map(({ className }) => className), modules.map(({ name }) => name)] as const;
      return remembered(
        known,
        JSON.stringify([index, names]),
        () => new RunIndex(withParticipants(run, modules, ({ className }) => !names[0].includes(className))),
      );
    });
  };
}

/** After an `await`, the order of entry is not the order of nesting. */
function inOrder(calls: Call[]): Call[] {
  return calls.sort((a, b) => a.id - b.id);
}

/** The index of the first call with a higher id. */
export function firstAfter(calls: readonly Call[], id: number): number {
  return countUpTo(calls, id, (call) => call.id);
}

/** The same text for calls of one operation that one line has made. */
export function siteOf({ site, operation }: Call): string {
  return `${site?.file}:${site?.line} ${operation}`;
}
