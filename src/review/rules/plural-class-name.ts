import pluralize from 'pluralize';
import { simpleName } from '../../model/class-diagram.js';
import { formOf } from '../../model/forms.js';
import { isAllStatic } from '../design/design.js';
import { objection, type Rule } from '../rule.js';
import { BUNDLES, TRADE_WORDS } from '../words/conventions.js';
import { isInEnglish, isNoun, sensesOf, usesOf } from '../words/lexicon.js';
import { wordsOf, writtenWordsOf } from '../words/split.js';

const PLURAL_ENDING = /(?:s|men)$/;
const LATIN_SINGULAR = /[iu]s$/;
const SHORTEST_NOUN = 3;

export const pluralClassName: Rule = {
  name: 'plural-class-name',
  severity: 'warning',
  why: 'A class describes one object, and a multiplicity says how many there are.',
  check: ({ classes }) => {
    if (!isInEnglish(classes.classes.flatMap(({ name }) => wordsOf(simpleName(name))))) return [];
    return classes.classes.flatMap((box) => {
      const singular = singularNameOf(simpleName(box.name));
      if (!singular || isAllStatic(box) || formOf(box) === 'module') return [];
      const fix =
        classes.called(singular).length > 0
          ? `${singular} is already drawn. Use it with a multiplicity, or name this class for the whole that holds them.`
          : `Call it ${singular}, and show how many with a multiplicity such as "*".`;
      return objection(box, box.name, `The class name ${box.name} is a plural.`, fix);
    });
  },
};

/** Only the main noun counts: `SalesReport` is one report, and `DeckOfCards` is one deck. */
function singularNameOf(name: string): string | undefined {
  const words = writtenWordsOf(name);
  const last = words.at(-1) ?? '';
  const singular =
    words.slice(1, -1).some(isPreposition) || !name.endsWith(last) ? undefined : singularOf(last.toLowerCase());
  return singular && name.slice(0, -last.length) + inCaseOf(last, singular);
}

/** In most languages, a word of two letters between two others is one. */
function isPreposition(word: string): boolean {
  return word.length === 2 || usesOf(word.toLowerCase())[0] === 'preposition';
}

function inCaseOf(model: string, word: string): string {
  return model === model.toUpperCase() ? word.toUpperCase() : model.charAt(0) + word.slice(1);
}

/** The singular of a lower-case word that is plainly a plural: not of `status`, `series`, `news` or `settings`. */
function singularOf(word: string): string | undefined {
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
