import { simpleName } from '../../model/class-diagram.js';
import { listed } from '../../model/words.js';
import { objection, type Rule } from '../rule.js';
import { TRADE_WORDS } from '../words/conventions.js';
import { everydayWordsWith, isEnglish, isInEnglish, sensesOf, usesOf } from '../words/lexicon.js';
import { wordsOf, writtenWordsOf } from '../words/split.js';

/** Two letters are nearly always an acronym, and so is a word in capitals. */
const CAPITALISED_OR_LOWER = /^[A-Za-z][a-z]{2,6}$/;
const VOWEL = /[aeiou]/;
const ENDS_IN_CONSONANT = /[^aeiouy]$/;
const LONGEST_CUT = 5;
const FEWEST_LETTERS_CUT = 3;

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

/** Whether a word is an everyday word with its vowels squeezed out, as `Mgr` and `Btn` are. `URL` is an acronym. */
function isSqueezed(written: string): boolean {
  const word = written.toLowerCase();
  if (!isDoubtful(written) || VOWEL.test(word.slice(1))) return false;
  return everydayWordsWith(word.charAt(0)).some((full) => full.length > word.length && isOutlineOf(word, full));
}

/** Whether a word is the start or the outline of an everyday word, as `Cust` and `Dept` are. So are many foreign words. */
function isCutShort(written: string): boolean {
  const word = written.toLowerCase();
  if (!isDoubtful(written) || word.length > LONGEST_CUT || !ENDS_IN_CONSONANT.test(word)) return false;
  const longer = everydayWordsWith(word.charAt(0)).filter((full) => full.length >= word.length + FEWEST_LETTERS_CUT);
  return longer.some(
    (full) => full.startsWith(word) || (full.startsWith(word.slice(0, -1)) && isOutlineOf(word, full)),
  );
}

function isDoubtful(written: string): boolean {
  const word = written.toLowerCase();
  if (!CAPITALISED_OR_LOWER.test(written) || TRADE_WORDS.has(word) || usesOf(word).length > 0) return false;
  // WordNet lists chemical symbols and the like, which spell "msg" by chance. Devices and protocols are real names.
  if (!/[aeiouy]/.test(word)) return !sensesOf(word).some((sense) => /artifact|communication/.test(sense));
  return !isEnglish(word);
}

/** Whether the letters come in order in the full word, and reach its last consonant or are its first consonants. */
function isOutlineOf(letters: string, full: string): boolean {
  const consonants = full.charAt(0) + full.slice(1).replace(/[aeiou]/g, '');
  if (consonants.startsWith(letters)) return true;
  return consonants.endsWith(letters.slice(-1)) && new RegExp([...letters].join('.*')).test(full);
}
