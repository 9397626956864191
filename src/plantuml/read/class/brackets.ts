const OPENING = '<([{';
const CLOSING = '>)]}';
const STRING = /"[^"]*"|(?<!\w)'[^']*'|`[^`]*`/g;
const ARROW = /[-=]>/g;
/** Not a space, a letter or a bracket, so that no pattern is found in it. */
const FILLER = '·';

/**
 * The text with everything inside brackets and quotes blanked out, so that a search finds only what stands
 * at the top level, at the same index: `f(a, b) : Map<K, V>` gives `f(····) : Map<····>`.
 */
export function outline(text: string): string {
  const blank = (found: string): string => FILLER.repeat(found.length);
  let depth = 0;
  const characters = text.replace(STRING, blank).replace(ARROW, blank).split('');
  const outlined = characters.map((character) => {
    if (CLOSING.includes(character) && depth > 0) depth--;
    const shown = depth === 0 ? character : FILLER;
    if (OPENING.includes(character)) depth++;
    return shown;
  });
  return outlined.join('');
}

/** What stands before and after the first top-level match of a one-character separator. */
export function splitOnce(text: string, separator: RegExp): [before: string, after?: string] {
  const index = outline(text).search(separator);
  return index < 0 ? [text.trim()] : [text.slice(0, index).trim(), text.slice(index + 1).trim()];
}

/** The items of a list, parted at its top-level commas. */
export function splitList(text: string): string[] {
  const items: string[] = [];
  let start = 0;
  for (const { length } of outline(text).split(',')) {
    items.push(text.slice(start, start + length).trim());
    start += length + ','.length;
  }
  return items.filter((item) => item !== '');
}

/** Parts `Name<A, B>` into the name and its type parameters. */
export function separateGenerics(text: string): { name: string; typeParameters?: string[] } {
  const start = text.endsWith('>') ? outline(text).lastIndexOf('<') : -1;
  if (start <= 0) return { name: text };
  return { name: text.slice(0, start).trim(), typeParameters: splitList(text.slice(start + 1, -1)) };
}
