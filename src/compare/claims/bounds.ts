export interface Bounds {
  readonly least: number;
  readonly most: number;
}

/** Reads a tidied multiplicity: `1`, `0..1`, `*`, `2..8`. */
export function boundsOf(multiplicity: string): Bounds {
  const numbers = multiplicity.split(/\.\.|,/).map((bound) => Number.parseInt(bound, 10));
  const last = numbers.at(-1) ?? Number.NaN;
  return { least: numbers[0] || 0, most: Number.isNaN(last) ? Infinity : last };
}

export function isWithin(count: number, { least, most }: Bounds): boolean {
  return least <= count && count <= most;
}
