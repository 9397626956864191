import type { Exchange } from './exchanges.js';

/** The exchanges that one arrow stands for: one from each pass of the loops around it. They have one shape. */
export type Passes = readonly [Exchange, ...Exchange[]];

export type Folded =
  | { readonly kind: 'arrow'; readonly passes: Passes; readonly inner: readonly Folded[] }
  | { readonly kind: 'loop'; readonly times: number; readonly inner: readonly Folded[] };

/** Folding loses detail. `gentle` keeps a few objects or values apart, and `eager` folds all that it can. */
export type Manner = 'gentle' | 'eager';

interface Repetition {
  readonly length: number;
  readonly times: number;
}

/** Longer blocks are not looked for, which keeps the search linear. They would not fit a picture. */
const LONGEST_BLOCK = 24;
const MOST_OBJECTS_KEPT_APART = 4;
const MOST_VALUES_KEPT_APART = 2;

/** Finds calls, and blocks of calls, that repeat. */
export function fold(exchanges: readonly Exchange[], manner: Manner): Folded[] {
  return foldRow(
    exchanges.map((exchange) => [exchange]),
    manner,
  );
}

function foldRow(row: readonly Passes[], manner: Manner): Folded[] {
  const folded: Folded[] = [];
  const shapes = row.map(([first]) => first.shape);
  for (let start = 0; start < row.length;) {
    const longest = longestRepetition(shapes, start);
    const { length, times } = manner === 'gentle' ? gentler(longest, row, start) : longest;
    const block = merged(row.slice(start, start + length * times), length);
    if (times > 1) folded.push({ kind: 'loop', times, inner: foldRow(block, manner) });
    else folded.push(...block.map((passes) => arrowOf(passes, manner)));
    start += length * times;
  }
  return folded;
}

function arrowOf(passes: Passes, manner: Manner): Folded {
  const inner = passes.flatMap((pass) => pass.inner.map((exchange): Passes => [exchange]));
  return { kind: 'arrow', passes, inner: foldRow(merged(inner, passes[0].inner.length), manner) };
}

/** Lays the blocks of a row on top of one another. */
function merged(row: readonly Passes[], length: number): Passes[] {
  const block = row.slice(0, length).map((passes): [Exchange, ...Exchange[]] => [...passes]);
  row.slice(length).forEach((passes, index) => passes.forEach((pass) => block[index % length]?.push(pass)));
  return block;
}

/** The block at `start` whose repeats cover the most, and of those the shortest. */
function longestRepetition(shapes: readonly number[], start: number): Repetition {
  let best: Repetition = { length: 1, times: 1 };
  for (let length = 1; length <= LONGEST_BLOCK; length++) {
    let end = start + length;
    while (end < shapes.length && shapes[end] === shapes[end - length]) end++;
    const times = Math.floor((end - start) / length);
    if (times > 1 && length * times > best.length * best.times) best = { length, times };
  }
  return best;
}

function gentler(repetition: Repetition, row: readonly Passes[], start: number): Repetition {
  const { length, times } = repetition;
  const segment = row.slice(start, start + length * times).map(([first]) => first);
  const repeatsEvery = (step: number, keyOf: (exchange: Exchange) => unknown): boolean =>
    segment.slice(step).every((exchange, index) => keyOf(exchange) === keyOf(segment[index] ?? exchange));
  const unfolded = { length: 1, times: 1 };

  if (times <= MOST_VALUES_KEPT_APART && !repeatsEvery(length, ({ values }) => values())) return unfolded;
  // A few objects that take turns keep their own lifelines, in a longer block.
  for (let objects = 1; objects <= Math.min(MOST_OBJECTS_KEPT_APART, times / 2); objects++) {
    if (repeatsEvery(length * objects, ({ receiver }) => receiver))
      return { length: length * objects, times: Math.floor(times / objects) };
  }
  return times <= MOST_OBJECTS_KEPT_APART ? unfolded : repetition;
}

/** The objects that have a lifeline to themselves, and are also among the many of a loop's lifeline. */
export function drawnTwice(folded: readonly Folded[]): number[] {
  const lifelines = receiversIn(folded);
  const amongMany = new Set(lifelines.filter(({ size }) => size > 1).flatMap((objects) => [...objects]));
  return lifelines.filter(({ size }) => size === 1).flatMap((alone) => [...alone].filter((id) => amongMany.has(id)));
}

function receiversIn(folded: readonly Folded[]): ReadonlySet<number>[] {
  return folded.flatMap((item) => [
    ...(item.kind === 'arrow' ? [new Set(item.passes.map(({ receiver }) => receiver))] : []),
    ...receiversIn(item.inner),
  ]);
}

export function arrowCount(folded: readonly Folded[]): number {
  return folded.reduce((sum, { kind, inner }) => sum + (kind === 'arrow' ? 1 : 0) + arrowCount(inner), 0);
}
