import { distinctBy, groupBy } from '../../model/lists.js';
import { isEnglish } from './lexicon.js';
import { wordsOf } from './split.js';

/** In a shorter word, one letter more or less usually makes another word. */
const SHORTEST_MISTYPED = 5;
const LONGEST_WORD = 30;

/** British spellings, and the American ones that they are read as. */
const DIALECTS: readonly (readonly [RegExp, string])[] = [
  [/(?<=.{3})our/, 'or'],
  [/(?<=.{3})is(?=e|ation)/, 'iz'],
  [/(?<=.{2}[bt])re$/, 'er'],
  [/(?<=.{3})ogue$/, 'og'],
  [/(?<=.{3})ence$/, 'ense'],
];

/** Pairs of items whose names differ only in case, separators, dialect or one slip of the keyboard, the right one first. */
export function spellingVariants<Item>(items: readonly Item[], nameOf: (item: Item) => string): [Item, Item][] {
  const named = items.map((item) => ({ item, words: wordsOf(nameOf(item)) })).filter(({ words }) => words.length > 0);
  const groups = groupBy(named, ({ words }) => keyOf(words));
  const respelt = [...groups.values()].flatMap(([first, ...others]) => others.map((other) => [first, other] as const));
  const corrections = correctionsWithin(new Set(named.flatMap(({ words }) => words)));
  const mistyped = [...groups.values()].flatMap(([typed]) => {
    const corrected = typed.words.flatMap((word, position) =>
      (corrections.get(word) ?? []).map((right) => typed.words.with(position, right)),
    );
    const meant = corrected.flatMap((words) => groups.get(keyOf(words))?.[0] ?? []);
    return meant.filter((other) => other !== typed).map((other) => [other, typed] as const);
  });
  const pairs = distinctBy([...respelt, ...mistyped], ([, variant]) => nameOf(variant.item));
  return pairs.map(([first, second]) => [first.item, second.item]);
}

function keyOf(words: readonly string[]): string {
  return words.map((word) => DIALECTS.reduce((text, [from, to]) => text.replace(from, to), word)).join('');
}

/** For each unknown word, the real words of the same vocabulary that it is one slip from. `Reader` is never `Header`. */
function correctionsWithin(vocabulary: ReadonlySet<string>): Map<string, string[]> {
  const doubtful = [...vocabulary].filter(({ length }) => length >= SHORTEST_MISTYPED && length <= LONGEST_WORD);
  return new Map(
    doubtful.map((word) => {
      const neighbours = oneSlipFrom(word).filter((other) => other !== word && vocabulary.has(other));
      return [
        word,
        neighbours.length === 0 || isEnglish(word)
          ? []
          : neighbours.filter((other) => isEnglish(other) && !isCoinedFrom(other, word)),
      ];
    }),
  );
}

/** Programmers make `adaptee` beside `adapter`, and `resizer` from `resize`. `iterater` is only `iterator` misspelt. */
function isCoinedFrom(real: string, word: string): boolean {
  const stem = word.slice(0, -2);
  if (word.endsWith('ee')) return ['e', 'ed', 'er', 'es'].some((ending) => real === stem + ending);
  return word.endsWith('er') && ['e', 'ed', 'ee', 'es'].some((ending) => real === stem + ending);
}

/** A letter dropped, added, changed or swapped with the next. The first letter is seldom the wrong one. */
function oneSlipFrom(word: string): string[] {
  return [...word].flatMap((_, index) => {
    const [before, after] = [word.slice(0, index + 1), word.slice(index + 1)];
    const swapped = before + after.charAt(1) + after.charAt(0) + after.slice(2);
    const withLetter = [...'abcdefghijklmnopqrstuvwxyz'].map((letter) => before + letter);
    return [
      before + after.slice(1),
      swapped,
      ...withLetter.flatMap((start) => [start + after, start + after.slice(1)]),
    ];
  });
}
