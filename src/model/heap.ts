import { countUpTo, remembered } from './lists.js';
import type { FieldChange, ItemsChange, Run } from './run.js';
import type { Value } from './value.js';

type Dated<Change> = Change & { readonly step: number };

interface History {
  readonly fields: Map<string, Dated<FieldChange>[]>;
  readonly items: Dated<ItemsChange>[];
  /** The items after each `COPY_EVERY` changes, as far as they have been asked for. */
  readonly copies: (readonly Value[])[];
  overflow: number;
}

/** Keeping a copy now and then makes the cost of finding a collection's items the same at every step. */
const COPY_EVERY = 32;
const heaps = new WeakMap<Run['log'], Heap>();

/** What a run's objects held at any step, once that step had happened. Past a limit, the answer is undefined. */
export class Heap {
  private readonly histories = new Map<number | undefined, History>();

  static of(run: Run): Heap {
    return remembered(heaps, run.log, () => new Heap(run));
  }

  private constructor(run: Run) {
    for (const [step, event] of run.log.entries()) {
      if (event.type === 'overflow') this.historyOf(event.object).overflow = step;
      if (event.type === 'items') this.historyOf(event.object).items.push({ ...event, step });
      if (event.type !== 'field') continue;
      const { fields } = this.historyOf(event.object);
      if (!fields.has(event.name)) fields.set(event.name, []);
      fields.get(event.name)?.push({ ...event, step });
    }
  }

  fieldsAt(object: number, step: number): Map<string, Value> | undefined {
    if (!this.isKnown(object, step)) return undefined;
    const latest = [...this.historyOf(object).fields.values()].flatMap(
      (changes) => changes[countUpTo(changes, step, stepOf) - 1] ?? [],
    );
    return new Map(latest.filter(({ isDeleted }) => !isDeleted).map(({ name, value }) => [name, value]));
  }

  itemsAt(object: number, step: number): Value[] | undefined {
    if (!this.isKnown(object, step)) return undefined;
    const { items: changes, copies } = this.historyOf(object);
    const count = countUpTo(changes, step, stepOf);
    const nearest = Math.min(Math.floor(count / COPY_EVERY), copies.length - 1);
    const items = [...(copies[nearest] ?? [])];
    for (const [index, { start, removed, added }] of changes.slice(nearest * COPY_EVERY, count).entries()) {
      items.splice(start, removed, ...added);
      if ((index + 1) % COPY_EVERY === 0) copies.push([...items]);
    }
    return items;
  }

  /** Every change to one field, in order. The first gives it its first value. */
  fieldChanges(object: number, name: string): readonly Dated<FieldChange>[] {
    return this.historyOf(object).fields.get(name) ?? [];
  }

  /** Every change to an object's fields or items. */
  changesOf(object: number): Dated<FieldChange | ItemsChange>[] {
    const { fields, items } = this.historyOf(object);
    return [...items, ...[...fields.values()].flat()];
  }

  private isKnown(object: number, step: number): boolean {
    return step < Math.min(this.historyOf(object).overflow, this.historyOf(undefined).overflow);
  }

  private historyOf(object: number | undefined): History {
    const history = this.histories.get(object) ?? { fields: new Map(), items: [], copies: [[]], overflow: Infinity };
    this.histories.set(object, history);
    return history;
  }
}

function stepOf({ step }: { readonly step: number }): number {
  return step;
}
