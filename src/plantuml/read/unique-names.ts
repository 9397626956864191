/**
 * Gives each item a name that no other has. `candidatesOf` lists an item's possible names, plainest first.
 * Items that share a name all move on to their next one; when those run out, they are numbered.
 */
export function uniqueNames<Item>(items: readonly Item[], candidatesOf: (item: Item) => string[]): Map<Item, string> {
  const names = new Map<Item, string>();
  const taken = new Set<string>();
  let waiting = items.map((item) => ({ item, candidates: candidatesOf(item) }));
  for (let round = 0; waiting.some(({ candidates }) => round < candidates.length); round++) {
    const wanted = waiting.map(({ candidates }) => candidates[round] ?? candidates.at(-1) ?? '');
    const counts = new Map<string, number>();
    for (const name of wanted) counts.set(name, (counts.get(name) ?? 0) + 1);
    waiting = waiting.filter(({ item }, index) => {
      const name = wanted[index] ?? '';
      if (counts.get(name) !== 1 || taken.has(name)) return true;
      names.set(item, name);
      taken.add(name);
      return false;
    });
  }
  const numbers = new Map<string, number>();
  for (const { item, candidates } of waiting) {
    const [plainest = ''] = candidates;
    let [name, number] = [plainest, numbers.get(plainest) ?? 1];
    while (taken.has(name)) name = `${plainest} (${++number})`;
    numbers.set(plainest, number);
    names.set(item, name);
    taken.add(name);
  }
  return names;
}
