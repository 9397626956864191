import { distance } from 'fastest-levenshtein';

const NEITHER_LETTER_NOR_DIGIT = /[^\p{L}\p{N}]/gu;
const PRIVACY_PREFIX = /^[#_]+(?=\p{L}(?!.*_$))/u;
const ACCESSOR_NAME = /^(?<verb>get|is|set)(?<property>\p{Lu}.*)$/u;
const BEFORE_A_CAPITAL = /(?=\p{Lu})/u;
const NOT_ASCII = /\P{ASCII}/u;

let collators: readonly Intl.Collator[] | undefined;

/** The file through which tests, scenarios and `play` reach any design. What it declares need not be drawn. */
export const FACADE = 'main.ts';

/** A name without its case, spaces, hyphens and underscores. A name made of signs alone is kept whole. */
export function looseName(name: string): string {
  return name.normalize('NFC').toLowerCase().replace(NEITHER_LETTER_NOR_DIGIT, '') || name;
}

/**
 * `#total` and `_total` are how code spells a private `total`. Each reader of designs, code and runs gives the model this
 * one name, so nothing that compares them need know of the others.
 */
export function bareName(name: string): string {
  return name.replace(PRIVACY_PREFIX, '');
}

/** Whether calling `operation` comes to reading the property: `getTotal` and `total` both read `total`. */
export function reads(operation: string, property: string): boolean {
  return operation === property || accesses(['get', 'is'], operation, property);
}

export function writes(operation: string, property: string): boolean {
  return accesses(['set'], operation, property);
}

function accesses(verbs: readonly string[], operation: string, property: string): boolean {
  const parts = ACCESSOR_NAME.exec(operation)?.groups;
  return verbs.includes(parts?.verb ?? '') && parts?.property?.toLowerCase() === property.toLowerCase();
}

/** Whether two names differ by no more than a slip of the fingers. The longer they are, the more may slip. */
export function isNearMiss(one: string, other: string): boolean {
  const [a, b] = [looseName(one), looseName(other)];
  if (a === b || differOnlyInAccents(a, b)) return true;
  const length = Math.max(a.length, b.length);
  const isGetterAndSetter = a.slice(1) === b.slice(1) && [a, b].every((name) => name.startsWith('et', 1));
  if (length < 4 || isGetterAndSetter || Math.abs(a.length - b.length) > 2) return false;
  const hasSameLetters = [...a].sort().join('') === [...b].sort().join('');
  return distance(a, b) <= (length >= 10 || hasSameLetters ? 2 : 1);
}

/** As `blé` and `ble` do. German phone books also take `tür` for `tuer`. */
function differOnlyInAccents(one: string, other: string): boolean {
  if (!NOT_ASCII.test(one + other)) return false;
  collators ??= ['en', 'de-u-co-phonebk'].map((locale) => new Intl.Collator(locale, { sensitivity: 'base' }));
  return collators.some((collator) => collator.compare(one, other) === 0);
}

/** The candidate whose name is the nearest miss, if any is near. */
export function nearestMiss<T>(
  name: string,
  candidates: readonly T[],
  nameOf: (candidate: T) => string,
): T | undefined {
  const gap = (candidate: T): number => distance(name, nameOf(candidate));
  return candidates.filter((candidate) => isNearMiss(name, nameOf(candidate))).sort((a, b) => gap(a) - gap(b))[0];
}

/** Whether two names in camel case have a word in common, as `addItem` and `insertItem` do. */
export function shareAWord(one: string, other: string): boolean {
  const wordsOf = (name: string): string[] => name.split(BEFORE_A_CAPITAL).map(looseName);
  return wordsOf(one).some((word) => wordsOf(other).includes(word));
}
