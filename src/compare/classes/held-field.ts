import { type Attribute, simpleName } from '../../model/class-diagram.js';
import { formOf, isDescription } from '../../model/forms.js';
import { Heap } from '../../model/heap.js';
import { distinctBy } from '../../model/lists.js';
import { instancesIn, type Run, type RunObject } from '../../model/run.js';
import { objectText } from '../../model/value-text.js';
import { isReference, type Value } from '../../model/value.js';
import { itemsIn, stepsOfChange } from '../claims/holdings.js';
import { Lifetimes, type Rest } from '../claims/lifetimes.js';
import { NOT_RUN, type Outcome, unchecked } from '../claims/result.js';
import type { Sides } from './sides.js';

/** What one object holds in a field, from one of its rests until the next change. */
export interface Holding extends Rest {
  readonly run: Run;
  readonly holder: RunObject;
  /** The field's own values: one, unless several fields meet one line. */
  readonly values: readonly Value[];
  readonly items: readonly Value[];
}

/** The fields that meet one line or attribute, and what the runs show them to hold. */
export class HeldField {
  readonly attributes: readonly Attribute[];
  private isPartlyUnknown = false;
  private known: readonly Holding[][] | undefined;

  /** @param type The class of what it holds. Without one, everything in it counts. */
  constructor(
    private readonly owner: string,
    names: readonly string[],
    private readonly sides: Sides,
    private readonly type?: string,
    private readonly isMany: boolean = true,
  ) {
    const all = sides.code.lineage(owner).flatMap(({ attributes }) => attributes);
    // A getter is no field, but the private field of the same name is.
    this.attributes = names.flatMap((name) => all.find((each) => each.name === name && !each.accessor) ?? []);
  }

  /** For each object of the class, in order. */
  histories(): readonly Holding[][] {
    return (this.known ??= (this.sides.recordings?.runs ?? []).flatMap((run) =>
      instancesIn(run)
        .filter((object) => this.sides.whole.isInstance(object, this.owner))
        .map((holder) => this.historyOf(holder, run)),
    ));
  }

  /** Why the runs cannot show that a claim about it holds, if they cannot. */
  doubt(): Outcome | undefined {
    if (!this.sides.recordings?.runs.length) return NOT_RUN;
    if (this.attributes.length === 0 || this.attributes.some(({ isStatic }) => isStatic))
      return unchecked('a run does not show a getter, a static field or a variable of a module');
    const box = this.sides.code.named(this.owner);
    if (box && isDescription(box) && this.histories().length === 0 && this.sides.whole.isClassless(this.owner))
      return unchecked(`a run does not show which plain objects are of the type ${box.name}`);
    const isSeen = this.histories().some(({ length }) => length > 0);
    if (this.isPartlyUnknown) return unchecked('a run does not show all that it holds');
    return isSeen ? undefined : unchecked(`no run has ${objectText(simpleName(this.owner))}`);
  }

  itemsOf(value: Value, run: Run, step: number): Value[] | undefined {
    const code = this.sides.whole;
    const box = this.type === undefined ? undefined : code.named(this.type);
    const mayBeLiteral = !box || box.kind === 'interface' || formOf(box) !== undefined;
    const counts = (item: Value): boolean => {
      const object = isReference(item) ? run.objects[item.object] : undefined;
      if (this.type === undefined || !object)
        return this.type === undefined || box?.kind === 'enum' || box?.standsFor !== undefined;
      return object.kind === 'record' || box?.standsFor !== undefined || code.isInstance(object, this.type);
    };
    return itemsIn(value, run, step, mayBeLiteral ? Number(this.isMany) : Infinity)?.filter(counts);
  }

  private historyOf(holder: RunObject, run: Run): Holding[] {
    const steps = this.attributes.flatMap(({ name }) => stepsOfChange(holder.id, name, run)).sort((a, b) => a - b);
    const rests = steps.flatMap((step) => Lifetimes.of(run).restOf(holder.id, step) ?? []);
    this.isPartlyUnknown ||= Heap.of(run).fieldsAt(holder.id, run.log.length) === undefined;
    return distinctBy(rests, ({ step }) => step).flatMap((rest) => {
      const fields = Heap.of(run).fieldsAt(holder.id, rest.step);
      const values = this.attributes.map(({ name }) => fields?.get(name));
      const items = values.map((value) => this.itemsOf(value, run, rest.step));
      if (fields && items.every((each) => each !== undefined))
        return { ...rest, run, holder, values, items: items.flat() };
      this.isPartlyUnknown = true;
      return [];
    });
  }
}

export function distinctCount(items: readonly Value[]): number {
  return distinctBy(items, (item) => (isReference(item) ? item.object : {})).length;
}

export function falseAfter({ run, call }: Holding, found: string): Outcome {
  return { kind: 'false', found, run, call, when: 'after' };
}

export function holderText({ holder }: Holding): string {
  return objectText(holder.className, holder.name);
}
