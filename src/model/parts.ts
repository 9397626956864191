// Any diagram as a flat list, for code that treats all kinds of diagram, and all kinds of element, alike.
import type { DiagramBase, Element } from './element.js';
import type { Place } from './place.js';

/** What an element may have, whatever its kind. */
export interface AnyElement extends Element {
  readonly kind?: string;
  readonly name?: string;
  readonly label?: string;
  readonly from?: string;
  readonly to?: string;
  readonly role?: string;
  readonly event?: string;
  readonly operation?: string;
  readonly parameters?: readonly unknown[];
}

/** An element, and where it lies in its diagram. */
export interface Part {
  readonly element: AnyElement;
  /** The list that holds it, such as `classes` or `operations`. */
  readonly list: string;
  /** What it lies in: a member's class, a message's branch, a branch's fragment. */
  readonly owner?: Part;
}

const NOT_DRAWN: readonly string[] = ['switchOffs', 'hiddenLinks'];

/** Everything in a diagram that has a file and a line, each element followed by what lies in it. */
export function partsOf(diagram: DiagramBase): Part[] {
  return partsIn(diagram, undefined);
}

/** Whether it is a line or an arrow between two things. */
export function isLink({ from, to }: AnyElement): boolean {
  return from !== undefined && to !== undefined;
}

export function isSamePlace(one: Place, other: Place): boolean {
  return one.line === other.line && one.file === other.file;
}

function partsIn(holder: object, owner: Part | undefined): Part[] {
  return Object.entries(holder).flatMap(([list, items]: [string, unknown]) => {
    if (!Array.isArray(items) || NOT_DRAWN.includes(list)) return [];
    return items.filter(isElement).flatMap((element) => {
      const part = { element, list, owner };
      return [part, ...partsIn(element, part)];
    });
  });
}

function isElement(item: unknown): item is AnyElement {
  return typeof item === 'object' && item !== null && 'file' in item && 'line' in item;
}
