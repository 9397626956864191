import type { Visibility } from '../../../model/class-diagram.js';
import { bareName } from '../../../model/names.js';
import { visibilityBy } from '../../../model/notation.js';
import { plainLine } from '../markup.js';
import { LETTERS } from '../syntax.js';

/** What the text at one end of a line says. `words` is whatever is neither a role nor a multiplicity. */
export interface EndText {
  readonly role?: string;
  readonly visibility?: Visibility;
  readonly multiplicity?: string;
  readonly words?: string;
}

const MANY = String.raw`(?:\*|∞|many|[nm])`;
const COUNT = String.raw`\d{1,9}|one`;
/** What parts the two bounds. `1+` and `0*` have nothing there. */
const UP_TO = String.raw` ?(?:\.{1,3}|…|-|,|to|or) ?|(?=[*+])`;
const RANGE = String.raw`(?<least>${COUNT}|zero)(?<to>${UP_TO})(?<most>${COUNT}|more|\+|${MANY})?`;
const AMOUNT = String.raw`${RANGE}|(?<exactly>${COUNT})|(?:${MANY}?\.\.)?${MANY}`;
const MULTIPLICITY = new RegExp(String.raw`(?<=^|[ [(])(?:${AMOUNT})(?=$|[ \])]|[-+#~]\w)`, 'gi');
const IN_FIGURES = /[\d*]/;
/** Alone at an end, a word such as `Implements` is a remark. */
const CAPITALISED = /^[A-Z][a-z]+$/;
const NOISE = /\{[^{}]*\}|\[ ?\]|\( ?\)(?<!\w\(\))/g;
const SIGNED_ROLE = new RegExp(`^\\.?(?<signs>[-+#~/]{1,2}) ?(?<role>#?[${LETTERS}$]+)(?: ?:.*)?$`, 's');
const BARE_ROLE = new RegExp(`^(?<role>#?[${LETTERS}$]+)(?: ?:.*)?$`, 's');
const NUMBERS: Readonly<Record<string, string>> = { zero: '0', one: '1' };

/** Reads `1`, `0..n`, `many`, `40 -fields`, `owner\n1` and the like. */
export function endTextOf(text: string): EndText {
  const { multiplicity, rest } = separateMultiplicity(plainLine(text));
  if (!multiplicity && CAPITALISED.test(rest)) return { words: rest };
  const named = roleIn(SIGNED_ROLE.exec(rest) ?? BARE_ROLE.exec(rest));
  return { multiplicity, ...named, words: named ? undefined : rest || undefined };
}

/** A label is a role only if it has a visibility sign. A plain word may be a reading name such as `has`. */
export function labelTextOf(text: string): EndText {
  const label = plainLine(text);
  const { multiplicity, rest } = separateMultiplicity(label);
  const named = roleIn(SIGNED_ROLE.exec(rest));
  return named || rest === '' ? { ...named, multiplicity } : { words: label };
}

function roleIn(match: RegExpExecArray | null): Pick<EndText, 'role' | 'visibility'> | undefined {
  const { role, signs = '' } = match?.groups ?? {};
  return role ? { role: bareName(role), visibility: visibilityBy(signs.replace('/', '')[0]) } : undefined;
}

function separateMultiplicity(text: string): { multiplicity?: string; rest: string } {
  const candidates = [...text.matchAll(MULTIPLICITY)];
  // In `n 1`, the word is the role.
  const found = candidates.find(([candidate]) => IN_FIGURES.test(candidate)) ?? candidates[0];
  const rest = found ? text.slice(0, found.index) + text.slice(found.index + found[0].length) : text;
  return { multiplicity: found && tidied(found.groups ?? {}), rest: rest.replace(NOISE, '').trim() };
}

function tidied({ least, to, most, exactly }: Record<string, string | undefined>): string {
  const [lower, upper] = [numberOf(least ?? exactly), numberOf(most ?? exactly)];
  if (lower === undefined) return '*';
  // The comma of "1, owner" starts no range.
  if (lower === upper || (most === undefined && to?.includes(','))) return lower;
  if (upper === undefined) return lower === '0' ? '*' : `${lower}..*`;
  return `${lower}..${upper}`;
}

function numberOf(text = ''): string | undefined {
  return /^\d/.test(text) ? String(Number(text)) : NUMBERS[text.toLowerCase()];
}
