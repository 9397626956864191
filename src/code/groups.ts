import { groupBy } from '../model/group-by.js';

export type Group<Item> = [Item, ...Item[]];

/** The items that share a key, in the order of first appearance. */
export function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Group<Item>[] {
  return [...groupBy(items, keyOf).values()];
}

/** The first item with each key. */
export function distinctBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[] {
  return groupsOf(items, keyOf).map(([first]) => first);
}
