import { simpleName } from '../../model/class-diagram.js';
import { listed } from '../../model/words.js';
import { objection, type Rule } from '../rule.js';
import { isCutShort, isSqueezed } from '../words/abbreviations.js';
import { isInEnglish } from '../words/lexicon.js';
import { wordsOf, writtenWordsOf } from '../words/split.js';

export const abbreviatedClassName: Rule = {
  name: 'abbreviated-class-name',
  severity: 'warning',
  why: 'A name is read far more often than it is typed, and each reader has to guess an abbreviation afresh.',
  check: ({ classes }) => {
    const isEnglish = isInEnglish(classes.classes.flatMap(({ name }) => wordsOf(simpleName(name))));
    const isShortened = (word: string): boolean => isSqueezed(word) || (isEnglish && isCutShort(word));
    return classes.classes.flatMap((box) => {
      const short = writtenWordsOf(simpleName(box.name)).filter(isShortened);
      if (short.length === 0) return [];
      const fix = `Write ${listed(short.map((word) => `"${word}"`))} out in full.`;
      return objection(box, box.name, `The class name ${box.name} looks abbreviated.`, fix);
    });
  },
};
