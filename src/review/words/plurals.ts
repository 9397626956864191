import pluralize from 'pluralize';
import { BUNDLES } from './conventions.js';
import { isNoun, sensesOf, usesOf } from './lexicon.js';

/** The singular of a lower-case word that is plainly a plural: not of `status`, `series`, `news` or `settings`. */
export function singularOf(word: string): string | undefined {
  const uses = usesOf(word);
  if (BUNDLES.has(word) || uses.includes('noun')) return undefined;
  // The library's rules take "caches" to "cach", so the dictionary has the last word.
  const singular = [pluralize.singular(word), word.replace(/(?<!s)s$/, '')].find(
    (form) => form !== word && isNoun(form),
  );
  const isWordOfItsOwn = word.endsWith('s') && !uses.includes('plural') && sensesOf(word, 'noun').length > 0;
  return isWordOfItsOwn ? undefined : singular;
}
