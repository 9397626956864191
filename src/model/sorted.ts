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
