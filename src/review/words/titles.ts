import { DIAGRAM_WORDS } from './conventions.js';
import { wordsOf } from './split.js';

const NUMBER = /^\p{N}+$/u;

/** The words of a title that say something: none, for `Sequence diagram 2`. */
export function tellingWordsOf(title: string): string[] {
  return wordsOf(title).filter((word) => !DIAGRAM_WORDS.has(word) && !NUMBER.test(word));
}
