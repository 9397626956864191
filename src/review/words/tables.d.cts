/** Penn Treebank tags by word, the most frequent first. */
export type Tags = Readonly<Record<string, readonly string[]>>;

export interface WordNet {
  /** Each headword's index in `senses`. */
  readonly headwords: Readonly<Record<string, number>>;
  /** For each headword, indexes in `senseNames`. */
  readonly senses: readonly (readonly number[])[];
  /** The kinds of meaning, such as `noun.animal` and `verb.motion`. */
  readonly senseNames: readonly string[];
}

export function loadTags(): Tags;
export function loadWordNet(): WordNet;
