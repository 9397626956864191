// Whether a doc comment says anything. No tool can tell whether it is true, so only the plainly empty are refused.

const PLACEHOLDER = /^\W*(TODO|FIXME|TBD)\b.*/s;
const TAG = /@param\s+(\{[^}]*\}\s*)?\S+|@\w+/g;
const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const HUMP = /(?<=\p{Ll})(?=\p{Lu})/gu;
/** `x` or `xxx`. One sign of a script such as Chinese is a whole word. */
const ONE_LETTER = /^([\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\p{N}])\1*$/u;
const ENDING = /(?<=..)(ing|ed|es|e|s)$/;

/** English words that could stand above anything. A comment in another language has words that are not here. */
const FILLER = new Set(
  stemsOf(`a an the this that it is of for to get set return getter setter method function operation class interface
    enum object represents doc docs documentation comment description here todo fixme tbd`),
);

/** Whether a comment has a word of its own: one that is not filler, and not a part of the name that it stands above. */
export function saysSomething(comment: string, name: string): boolean {
  const text = comment.replace(PLACEHOLDER, '').replace(TAG, ' ');
  const known = new Set(stemsOf(name));
  return (
    /\p{L}/u.test(text) && stemsOf(text).some((word) => !FILLER.has(word) && !known.has(word) && !ONE_LETTER.test(word))
  );
}

/** `Rolls` and `rolling` are both `roll`, and `getCash` is `get` and `cash`. */
function stemsOf(text: string): string[] {
  const words = text.normalize().replace(HUMP, ' ').toLowerCase().match(WORD) ?? [];
  return words.map((word) => word.replace(ENDING, ''));
}
