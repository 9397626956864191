/** Items that share a key. There is always at least one. */
export type Group<Item> = [Item, ...Item[]];

/** The one item of a list, or undefined when it has none or several. A guess is made only when there is one to make. */
export function theOnly<T>(items: readonly T[]): T | undefined {
  return items.length === 1 ? items[0] : undefined;
}

/** What the map holds for a key, worked out and stored the first time that it is asked for. */
export function remembered<Key, Value>(
  map: Pick<Map<Key, Value>, 'has' | 'get'> & { set(key: Key, value: Value): unknown },
  key: Key,
  workOut: () => Value,
): Value {
  if (!map.has(key)) map.set(key, workOut());
  return map.get(key) as Value;
}

/** How many items of a sorted list have a key of at most this, by binary search. */
export function countUpTo<Item>(items: readonly Item[], most: number, keyOf: (item: Item) => number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (keyOf(items[middle] as Item) > most) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The starting points and everything that can be reached from them, nearest first. */
export function reachableFrom<Node>(starts: Iterable<Node>, next: (node: Node) => Iterable<Node>): Set<Node> {
  const found = new Set(starts);
  // A loop over a set also visits what is added on the way, and each node only once.
  for (const node of found) for (const neighbour of next(node)) found.add(neighbour);
  return found;
}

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
