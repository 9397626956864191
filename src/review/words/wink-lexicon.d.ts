// The package ships no types.

declare module 'wink-lexicon/src/lexicon.js' {
  /** Penn Treebank tags by word, the most frequent first. */
  const tags: Readonly<Record<string, readonly string[] | undefined>>;
  export default tags;
}

declare module 'wink-lexicon/src/wn-words.js' {
  /** Each WordNet headword's index in the table of senses. */
  const indexes: Readonly<Record<string, number | undefined>>;
  export default indexes;
}

declare module 'wink-lexicon/src/wn-word-senses.js' {
  /** For each headword, the indexes of its kinds of sense. */
  const senses: readonly (readonly number[])[];
  export default senses;
}

declare module 'wink-lexicon/src/wn-senses.js' {
  /** The kinds of sense, such as `noun.animal` and `verb.motion`. */
  const names: readonly string[];
  export default names;
}
