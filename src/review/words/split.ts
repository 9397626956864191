const ACRONYM = String.raw`\p{Lu}{2,}s?(?!\p{Ll})`;
const CAPITALS_BEFORE_WORD = String.raw`\p{Lu}+(?=\p{Lu}\p{Ll})`;
const ORDINARY_WORD = String.raw`\p{Lu}?[\p{Ll}\p{Lo}\p{M}]+`;
const LETTER_OR_NUMBER = String.raw`\p{Lu}|\p{N}+`;
const WORD = new RegExp([ACRONYM, CAPITALS_BEFORE_WORD, ORDINARY_WORD, LETTER_OR_NUMBER].join('|'), 'gu');
/** In words. */
const LONGEST_NAME = 5;

/** The words of a name or a phrase, as they are written: `parseHTMLPage` gives `parse`, `HTML`, `Page`. */
export function writtenWordsOf(text: string): string[] {
  return text.match(WORD) ?? [];
}

/** The same words in lower case. */
export function wordsOf(text: string): string[] {
  return writtenWordsOf(text).map((word) => word.toLowerCase());
}

/** What is left of a name without its case, spaces and punctuation. */
export function lettersOf(text: string): string {
  return wordsOf(text).join('');
}

/** Each word, and each run of a few words joined up, so that `the traffic light` is seen to name `TrafficLight`. */
export function phrasesOf(words: readonly string[]): string[] {
  return words.flatMap((_, start) =>
    words.slice(start, start + LONGEST_NAME).map((__, more) => words.slice(start, start + more + 1).join('')),
  );
}
