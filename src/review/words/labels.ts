import pluralize from 'pluralize';
import { isNoun, sensesOf, usesOf } from './lexicon.js';
import { wordsOf } from './split.js';

const MEMBER_NAME = /^\p{Ll}[\p{L}\p{N}_]*$/u;
/** Nouns in everyday English, but verbs on a line. */
const LINK_VERBS = new Set('use own call control reference store access play display update link'.split(' '));

/** Whether a line's label names what is held (`cards`, `owner`), and does not say how it is held (`has`, `plays`). */
export function namesWhatIsHeld(label: string, className: string): boolean {
  if (!MEMBER_NAME.test(label)) return false;
  const words = wordsOf(label);
  const [first = '', last = first] = [words[0], words.at(-1)];
  const [usual] = usesOf(first);
  if (words.length === 1 && wordsOf(className).includes(pluralize.singular(first))) return true;
  if (usual === 'verb with -s' || usual === 'preposition' || LINK_VERBS.has(label)) return false;
  if (words.length > 1) return isNoun(pluralize.singular(last)) && usesOf(last)[0] !== 'preposition';
  // A word such as "controls" is as much a verb as a plural, and on a line it is meant as the verb.
  return usual === 'plural'
    ? sensesOf(pluralize.singular(first), 'verb').length === 0
    : usual === 'noun' || usual === 'adjective';
}
