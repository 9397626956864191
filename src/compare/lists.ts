/** The one item of a list, or undefined when it has none or several. A guess is made only when there is one to make. */
export function theOnly<T>(items: readonly T[]): T | undefined {
  return items.length === 1 ? items[0] : undefined;
}

/** Items by key, with keys and items both in their first order. */
export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, [T, ...T[]]> {
  const groups = new Map<Key, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The first item of each key. */
export function distinctBy<T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[] {
  return [...groupBy(items, keyOf).values()].map(([first]) => first);
}

/** What the map holds for a key, worked out and stored the first time that it is asked for. */
export function remembered<Key, Value>(map: Map<Key, Value>, key: Key, workOut: () => Value): Value {
  if (!map.has(key)) map.set(key, workOut());
  return map.get(key) as Value;
}
