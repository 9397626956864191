import type { DiagramBase } from '../../model/element.js';
import { groupBy } from '../../model/group-by.js';
import { type Part, partsOf } from '../../model/parts.js';

/** What may differ between two drawings of one element. */
const INCIDENTAL: readonly string[] = ['file', 'line', 'note', 'isImplied', 'package'];

/**
 * Each part of one design, with the part of the annotated diagram that stands for it. That has the same place, unless
 * the element is drawn twice: then it has the place of the first drawing, and says all that this one says.
 */
export function pairParts(design: DiagramBase, marked: readonly Part[]): Map<Part, Part | undefined> {
  const drawn = marked.filter(({ element }) => element.mark?.verdict !== 'only-in-code');
  const placedKeyOf = (part: Part): string => `${keyOf(part)} ${part.element.file}:${part.element.line}`;
  const [byPlace, byKey] = [groupBy(drawn, placedKeyOf), groupBy(drawn, keyOf)];
  const elsewhere = (part: Part): Part | undefined => {
    const namesakes = byKey.get(keyOf(part)) ?? [];
    return namesakes.length === 1 ? namesakes[0] : namesakes.find(({ element }) => covers(element, part.element));
  };
  return new Map(partsOf(design).map((part) => [part, byPlace.get(placedKeyOf(part))?.shift() ?? elsewhere(part)]));
}

function keyOf({ list, owner, element: { name, from, to } }: Part): string {
  return JSON.stringify([owner?.element.name, list, name, from, to]);
}

/** Whether the merged element says everything that the drawn one does. */
function covers(merged: unknown, drawn: unknown): boolean {
  if (drawn === undefined || drawn === '') return true;
  if (typeof drawn !== 'object' || typeof merged !== 'object' || !drawn || !merged) return drawn === merged;
  if (Array.isArray(drawn) && drawn.length > 0 && drawn.length !== Reflect.get(merged, 'length')) return false;
  return Object.entries(drawn).every(
    ([key, value]) => INCIDENTAL.includes(key) || covers(Reflect.get(merged, key), value),
  );
}
