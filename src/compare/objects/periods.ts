/** Stretches of a run's steps, in order and apart. Each includes its first step and not its last. */
export type Periods = readonly (readonly [from: number, to: number])[];

export function overlapOf(one: Periods, other: Periods): Periods {
  const both: [number, number][] = [];
  for (let [i, j] = [0, 0]; ;) {
    const [a, b] = [one[i], other[j]];
    if (!a || !b) return both;
    const [from, to] = [Math.max(a[0], b[0]), Math.min(a[1], b[1])];
    if (from < to) both.push([from, to]);
    if (a[1] < b[1]) i++;
    else j++;
  }
}

/** When each key is among those that `keysAt` gives, whose answer changes only at these steps. */
export function periodsBy<Key>(
  changes: readonly number[],
  end: number,
  keysAt: (step: number) => Iterable<Key>,
): Map<Key, Periods> {
  const steps = [...new Set(changes)].sort((one, other) => one - other);
  const all = new Map<Key, [number, number][]>();
  for (const [index, step] of steps.entries()) {
    for (const key of new Set(keysAt(step))) {
      const [periods, next] = [all.get(key) ?? [], steps[index + 1] ?? end];
      const last = periods.at(-1);
      if (last?.[1] === step) last[1] = next;
      else periods.push([step, next]);
      all.set(key, periods);
    }
  }
  return all;
}
