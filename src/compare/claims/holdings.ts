// What the fields of an object hold, through any arrays, sets and maps.
import { Heap } from '../../model/heap.js';
import type { Run } from '../../model/run.js';
import { isReference, type Value } from '../../model/value.js';

const COLLECTIONS: readonly (string | undefined)[] = ['array', 'set', 'map'];

/**
 * The items in a value, which is its own one item if it is no collection. Undefined when the run does not show them.
 * @param tables How many levels of object literals are tables, as a `Record` is, and not items themselves.
 */
export function itemsIn(
  value: Value,
  run: Run,
  step: number,
  tables: number = 0,
  seen: Set<number> = new Set(),
): Value[] | undefined {
  if (value === undefined || value === null) return [];
  const object = isReference(value) ? run.objects[value.object] : undefined;
  if (object?.kind === 'library') return undefined;
  if (!object || !(COLLECTIONS.includes(object.kind) || (object.kind === 'record' && tables > 0))) return [value];
  if (seen.has(object.id)) return [];
  const inside = entriesOf(object.id, run, step)?.map((each) =>
    itemsIn(each, run, step, tables - 1, new Set(seen).add(object.id)),
  );
  return inside?.every((each) => each !== undefined) ? inside.flat() : undefined;
}

/** The items of an array or a set, or the values of a map or an object. */
export function entriesOf(object: number, run: Run, step: number): Value[] | undefined {
  const [heap, kind] = [Heap.of(run), run.objects[object]?.kind];
  if (COLLECTIONS.includes(kind))
    return heap.itemsAt(object, step)?.filter((_, index) => kind !== 'map' || index % 2 === 1);
  const fields = heap.fieldsAt(object, step);
  return fields && [...fields.values()];
}

export function heldObjects(value: Value, run: Run, step: number): number[] | undefined {
  return itemsIn(value, run, step, 1)?.flatMap((item) => (isReference(item) ? item.object : []));
}

/** The steps at which a field, or a collection that it ever leads to, changes. In no order. */
export function stepsOfChange(object: number, field: string, run: Run): number[] {
  const heap = Heap.of(run);
  const changes: ReturnType<Heap['changesOf']> = [...heap.fieldChanges(object, field)];
  const seen = new Set<number>();
  for (const change of changes) {
    for (const value of change.type === 'field' ? [change.value] : change.added) {
      if (!isReference(value) || !run.objects[value.object]?.kind || seen.has(value.object)) continue;
      seen.add(value.object);
      for (const inner of heap.changesOf(value.object)) changes.push(inner);
    }
  }
  return changes.map(({ step }) => step);
}
