import pluralize from 'pluralize';
import { groupBy } from '../../model/lists.js';
import { loadTags, loadWordNet, type Tags, type WordNet } from './tables.cjs';

const PARTS_OF_SPEECH: Readonly<Record<string, PartOfSpeech>> = {
  NN: 'noun',
  NNS: 'plural',
  VB: 'verb',
  VBP: 'verb',
  VBZ: 'verb with -s',
  VBD: 'past',
  VBN: 'participle',
  VBG: 'participle',
  JJ: 'adjective',
  DT: 'determiner',
  IN: 'preposition',
  TO: 'preposition',
};

type PartOfSpeech =
  | 'noun'
  | 'plural'
  | 'verb'
  | 'verb with -s'
  | 'past'
  | 'participle'
  | 'adjective'
  | 'determiner'
  | 'preposition'
  | 'other';

let tags: Tags | undefined;
let wordNet: WordNet | undefined;
let everydayWords: ReadonlyMap<string, readonly string[]> | undefined;

/** How a lower-case word is used in everyday English, the most frequent use first. A rare word has none. */
export function usesOf(word: string): PartOfSpeech[] {
  tags ??= loadTags();
  return (Object.hasOwn(tags, word) ? (tags[word] ?? []) : []).map((tag) => PARTS_OF_SPEECH[tag] ?? 'other');
}

/** WordNet's kinds of meaning for a headword, such as `noun.animal`. An inflected form has none. */
export function sensesOf(word: string, part: 'noun' | 'verb' | 'adj' | '' = ''): string[] {
  const { headwords, senses, senseNames } = (wordNet ??= loadWordNet());
  return (senses[headwords[word] ?? -1] ?? [])
    .flatMap((sense) => senseNames[sense] ?? [])
    .filter((name) => name.startsWith(part));
}

export function isNoun(word: string): boolean {
  return usesOf(word).includes('noun') || sensesOf(word, 'noun').length > 0;
}

export function isEnglish(word: string): boolean {
  return usesOf(word).length > 0 || sensesOf(word).length > 0 || sensesOf(pluralize.singular(word)).length > 0;
}

/** A word this long is seldom an abbreviation, so it shows which language a design is in. */
const WHOLE_WORD = 5;

/** Whether a vocabulary is mostly English. Guesses about a word are worthless when it is not. */
export function isInEnglish(words: readonly string[]): boolean {
  const whole = [...new Set(words)].filter((word) => word.length >= WHOLE_WORD);
  return whole.filter(isEnglish).length >= whole.length / 2;
}

/** The everyday nouns and verbs that begin with a letter. */
export function everydayWordsWith(initial: string): readonly string[] {
  everydayWords ??= groupBy(Object.keys(loadTags()).filter(isEverydayHeadword), (word) => word.charAt(0));
  return everydayWords.get(initial) ?? [];
}

function isEverydayHeadword(word: string): boolean {
  return usesOf(word).some((use) => use === 'noun' || use === 'verb');
}
