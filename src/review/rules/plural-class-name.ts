import { simpleName } from '../../model/class-diagram.js';
import { isAllStatic } from '../design/design.js';
import { objection, type Rule } from '../rule.js';
import { isInEnglish, usesOf } from '../words/lexicon.js';
import { singularOf } from '../words/plurals.js';
import { wordsOf, writtenWordsOf } from '../words/split.js';

export const pluralClassName: Rule = {
  name: 'plural-class-name',
  severity: 'warning',
  why: 'A class describes one object, and a multiplicity says how many there are.',
  check: ({ classes }) => {
    if (!isInEnglish(classes.classes.flatMap(({ name }) => wordsOf(simpleName(name))))) return [];
    return classes.classes.flatMap((box) => {
      const singular = singularNameOf(simpleName(box.name));
      if (!singular || isAllStatic(box)) return [];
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
