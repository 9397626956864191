/** Items that share a key. There is always at least one. */
export type Group<Item> = [Item, ...Item[]];

/** The items under their keys, each group in the order given. Node 20 has no `Map.groupBy`. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Group<Item>> {
  const groups = new Map<Key, Group<Item>>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The groups without their keys, in the order of first appearance. */
export function groupsOf<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Group<Item>[] {
  return [...groupBy(items, keyOf).values()];
}

/** The first item with each key. */
export function distinctBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Item[] {
  return groupsOf(items, keyOf).map(([first]) => first);
}
