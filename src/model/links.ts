// Which of the code's objects an object holds, directly or through arrays, sets, maps and object literals.
import { Heap } from './heap.js';
import { isInstance, type Run, type RunObject } from './run.js';
import { ValueText } from './value-text.js';
import { isReference, type Value } from './value.js';

export interface Link {
  /** The holder's field. */
  readonly field: string;
  /** The way from the holder to the object: `owner`, `squares[3]`, `accounts["ann"]`. */
  readonly path: string;
  readonly target: RunObject;
  /** Whether the way leads through an array, a set or a map. */
  readonly isItem: boolean;
  /** Whether the way leads through a literal that has operations, and so has links of its own. */
  readonly isIndirect: boolean;
}

export function linksOf(holder: number, run: Run, step: number): Link[] {
  const links: Link[] = [];
  for (const [field, value] of Heap.of(run).fieldsAt(holder, step) ?? []) {
    const seen = new Set<number>();
    const waiting = [{ value, path: field, isItem: false, isIndirect: false }];
    for (const { value: each, path, isItem, isIndirect } of waiting) {
      const target = isReference(each) ? run.objects[each.object] : undefined;
      if (!target || target.isClass || seen.has(target.id)) continue;
      if (isInstance(target)) links.push({ field, path, target, isItem, isIndirect });
      if (!target.kind) continue;
      seen.add(target.id);
      for (const [key, inner] of contentsOf(target, run, step))
        waiting.push({
          value: inner,
          path: path + key,
          isItem: isItem || target.kind !== 'record',
          isIndirect: isIndirect || isInstance(target),
        });
    }
  }
  return links;
}

/** Each value in a collection, with what follows the collection's name to reach it. */
function contentsOf({ id, kind }: RunObject, run: Run, step: number): [string, Value][] {
  const heap = Heap.of(run);
  if (kind === 'record') return [...(heap.fieldsAt(id, step) ?? [])].map(([name, value]) => [`.${name}`, value]);
  const items = heap.itemsAt(id, step) ?? [];
  if (kind !== 'map') return items.map((item, index) => [kind === 'array' ? `[${index}]` : '', item]);
  const text = new ValueText(run, true);
  return items.map((item, index) => [index % 2 === 0 ? '.keys()' : `[${text.of(items[index - 1], step)}]`, item]);
}
