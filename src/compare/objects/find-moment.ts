// Looks for a step of one run at which some objects meet all the conditions of an object diagram.
import { Heap } from '../../model/heap.js';
import { LIMITS } from '../../model/limits.js';
import { linksOf } from '../../model/links.js';
import { remembered } from '../../model/lists.js';
import type { Instance } from '../../model/object-diagram.js';
import type { Run, RunObject } from '../../model/run.js';
import type { Behaviour } from '../behaviour.js';
import { UNKNOWN } from '../claims/expression.js';
import { stepsOfChange } from '../claims/holdings.js';
import { Lifetimes } from '../claims/lifetimes.js';
import { candidatesFor, type Condition, fieldNamed } from './conditions.js';
import { isDrawnValue } from './slot-value.js';

/** The objects that meet most conditions, from the first on, and when they do. */
export interface Likeness {
  readonly run: Run;
  /** How many conditions they meet. */
  readonly met: number;
  readonly objects: ReadonlyMap<Instance, RunObject>;
  readonly periods: Periods;
}

type Of<Kind> = Extract<Condition, { kind: Kind }>;

/** Stretches of a run's steps, in order and apart. Each includes its first step and not its last. */
type Periods = readonly (readonly [from: number, to: number])[];

export class MomentSearch {
  best: Likeness;
  private tries = 0;
  private readonly chosen = new Map<Instance, RunObject>();
  private readonly candidates = new Map<Condition, readonly RunObject[]>();
  private readonly values = new Map<string, Periods>();
  private readonly links = new Map<RunObject, ReadonlyMap<string, Periods>>();
  private readonly births = new Map<number | undefined, number>();

  constructor(
    private readonly conditions: readonly Condition[],
    private readonly run: Run,
    private readonly behaviour: Behaviour,
  ) {
    for (const { receiver, start } of Lifetimes.of(run).calls.toReversed()) this.births.set(receiver, start);
    const periods: Periods = [[0, run.log.length]];
    this.best = { run, met: 0, objects: new Map(), periods };
    this.goOn(0, periods);
  }

  get hasGivenUp(): boolean {
    return this.tries > LIMITS.matchingSteps;
  }

  /** Whether the search is over. */
  private goOn(met: number, periods: Periods): boolean {
    if (periods.length === 0) return false;
    if (met > this.best.met) this.best = { run: this.run, met, objects: new Map(this.chosen), periods };
    const condition = this.conditions[met];
    this.tries += periods.length;
    if (!condition || this.hasGivenUp) return true;
    if (condition.kind !== 'object') {
      const when = condition.kind === 'value' ? this.whenValued(condition, met) : this.whenLinked(condition);
      return this.goOn(met + 1, overlapOf(periods, when));
    }
    const taken = new Set(this.chosen.values());
    const all = remembered(this.candidates, condition, () =>
      candidatesFor(condition.className, this.run, this.behaviour),
    );
    const isOver = all.some((object) => {
      if (taken.has(object)) return false;
      this.chosen.set(condition.box, object);
      return this.goOn(met + 1, overlapOf(periods, [[this.births.get(object.id) ?? 0, Infinity]]));
    });
    this.chosen.delete(condition.box);
    return isOver;
  }

  /** A value that is in doubt does not rule a step out. It is not checked, and the comparison says so. */
  private whenValued(condition: Of<'value'>, index: number): Periods {
    const { run } = this;
    const object = this.chosen.get(condition.box);
    const field = object && fieldNamed(condition.field, object, run);
    if (!object || field === undefined) return [];
    return remembered(this.values, `${index} ${object.id}`, () => {
      const changes = stepsOfChange(object.id, field, run);
      const mayHold = (step: number): boolean[] => [truthAt(condition, object, run, step) !== false];
      return periodsBy(changes, run.log.length, mayHold).get(true) ?? [];
    });
  }

  private whenLinked({ box, held, way = '', isEitherWay }: Of<'link'>): Periods {
    const when = (holder?: RunObject, target?: RunObject): Periods =>
      (holder && this.linksOf(holder).get(`${target?.id} ${way}`)) ?? [];
    const [one, other] = [this.chosen.get(box), this.chosen.get(held)];
    if (!isEitherWay) return when(one, other);
    const both = [...when(one, other), ...when(other, one)];
    const isLinked = (step: number): boolean[] => [both.some(([from, to]) => from <= step && step < to)];
    return periodsBy(both.flat(), this.run.log.length, isLinked).get(true) ?? [];
  }

  /** When the holder has each object: in any way, in a field, and at a place in that field. */
  private linksOf(holder: RunObject): ReadonlyMap<string, Periods> {
    const { run } = this;
    return remembered(this.links, holder, () => {
      const fields = Heap.of(run)
        .changesOf(holder.id)
        .flatMap((change) => (change.type === 'field' ? change.name : []));
      const changes = [...new Set(fields)].flatMap((field) => stepsOfChange(holder.id, field, run));
      return periodsBy(changes, run.log.length, (step) => {
        const links = this.hasGivenUp ? [] : linksOf(holder.id, run, step);
        this.tries += links.length;
        return links.flatMap(({ target, field, path }) => ['', field, path].map((way) => `${target.id} ${way}`));
      });
    });
  }
}

export function truthAt(drawn: Of<'value'>, object: RunObject, run: Run, step: number): boolean | typeof UNKNOWN {
  const [field = '', fields] = [fieldNamed(drawn.field, object, run), Heap.of(run).fieldsAt(object.id, step)];
  if (!fields) return UNKNOWN;
  return fields.has(field) && isDrawnValue(drawn.value, fields.get(field), run, step, object.enums?.[field]);
}

function overlapOf(one: Periods, other: Periods): Periods {
  const both: [number, number][] = [];
  for (let [i, j] = [0, 0]; ;) {
    const [a, b] = [one[i], other[j]];
    if (!a || !b) return both;
    const [from, to] = [Math.max(a[0], b[0]), Math.min(a[1], b[1])];
    if (from < to) both.push([from, to]);
    if (a[1] < b[1]) i++;
    else j++;
  }
}

/** When each key is among those that `keysAt` gives, whose answer changes only at these steps. */
function periodsBy<Key>(
  changes: readonly number[],
  end: number,
  keysAt: (step: number) => Iterable<Key>,
): Map<Key, Periods> {
  const steps = [...new Set(changes)].sort((one, other) => one - other);
  const all = new Map<Key, [number, number][]>();
  for (const [index, step] of steps.entries()) {
    for (const key of new Set(keysAt(step))) {
      const [periods, next] = [all.get(key) ?? [], steps[index + 1] ?? end];
      const last = periods.at(-1);
      if (last?.[1] === step) last[1] = next;
      else periods.push([step, next]);
      all.set(key, periods);
    }
  }
  return all;
}
