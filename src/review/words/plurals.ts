import pluralize from 'pluralize';
import { BUNDLES, TRADE_WORDS } from './conventions.js';
import { isNoun, sensesOf, usesOf } from './lexicon.js';

const PLURAL_ENDING = /(?:s|men)$/;
const LATIN_SINGULAR = /[iu]s$/;
const SHORTEST_NOUN = 3;

/** The singular of a lower-case word that is plainly a plural: not of `status`, `series`, `news` or `settings`. */
export function singularOf(word: string): string | undefined {
  if (BUNDLES.has(word) || TRADE_WORDS.has(word) || usesOf(word)[0] === 'noun') return undefined;
  // The library's rules take "caches" to "cach", so the dictionary has the last word.
  const candidates = [pluralize.singular(word), word.replace(/(?<!s)s$/, '')];
  const singular = candidates.find((form) => form !== word && form.length >= SHORTEST_NOUN && isNoun(form));
  return singular && !isSingularToo(word) ? singular : undefined;
}

/** Whether a word ends like a plural and names one thing all the same, as `graphics`, `lens` and `omen` do. */
function isSingularToo(word: string): boolean {
  const uses = usesOf(word);
  if (!PLURAL_ENDING.test(word)) return false;
  if (uses.length > 0) return uses.includes('noun');
  return LATIN_SINGULAR.test(word) || sensesOf(word, 'noun').length > 0;
}
