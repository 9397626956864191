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
