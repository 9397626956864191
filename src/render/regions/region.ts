import { grown, type Box, type Point } from '../labels/geometry.js';

/** Where an element of a diagram is drawn. */
export interface Region {
  /** Its box, its row in a box, or its arrow with the label. For a link, the labels alone. */
  readonly boxes: readonly Box[];
  /** A link's curves, as SVG path data. */
  readonly curve?: string;
  /** Where a badge could stand, the best first. */
  readonly spots: readonly Spot[];
}

/** A badge stands to the left of its spot (-1), on it (0), or to the right (1). */
export interface Spot extends Point {
  readonly side: -1 | 0 | 1;
}

/** About half of a badge's height. */
const ABOVE = 9;

/** A row of text. Its badge stands at either end. */
export function rowRegion(box: Box): Region {
  return { boxes: [box], spots: spotsBeside(box, (box.top + box.bottom) / 2) };
}

/** A whole box. Its badge stands at a top corner. */
export function boxRegion(box: Box): Region {
  const above: Spot[] = [
    { x: box.right, y: box.top - ABOVE, side: -1 },
    { x: box.left, y: box.top - ABOVE, side: 1 },
  ];
  return { boxes: [grown(box, { x: 1, y: 1 })], spots: [...spotsBeside(box, box.top + ABOVE), ...above] };
}

export function spotsBeside({ left, right }: Box, y: number): Spot[] {
  return [
    { x: right + 3, y, side: 1 },
    { x: left - 3, y, side: -1 },
  ];
}

/** Pairs items with candidates, the best fit first, and uses each once. A fit of 0 is none. Ties go by order. */
export function bestPairs<Item, Candidate>(
  items: readonly Item[],
  candidates: readonly Candidate[],
  fitOf: (item: Item, candidate: Candidate) => number,
): Map<Item, Candidate> {
  const fits = items.flatMap((item) =>
    candidates.flatMap((candidate) => {
      const fit = fitOf(item, candidate);
      return fit > 0 ? [{ item, candidate, fit }] : [];
    }),
  );
  const pairs = new Map<Item, Candidate>();
  const taken = new Set<Candidate>();
  for (const { item, candidate } of fits.sort((one, other) => other.fit - one.fit)) {
    if (pairs.has(item) || taken.has(candidate)) continue;
    pairs.set(item, candidate);
    taken.add(candidate);
  }
  return pairs;
}

/** Text without its spaces and signs, which markup and layout may change. */
export function lettersOf(text: string): string {
  return text.normalize('NFC').replace(/[^\p{L}\p{N}(]/gu, '');
}
