// Web pages, word processors and East Asian keyboards put in characters that only look like the ones that were meant.

const NO_WIDTH = String.raw`[\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069\uFEFF]`;
/** Emoji and some scripts need these. After a Latin letter they do nothing. */
const IDLE_JOINER = String.raw`(?<=[ -~])[\u200C\u200D]+`;
const INVISIBLE = new RegExp(`${NO_WIDTH}|${IDLE_JOINER}`, 'g');

const FULL_WIDTH = String.raw`[\uFF01-\uFF5E]`;
const STRING_VALUE = String.raw`(?<=[=(,:|] ?)(?:"[^"]*"|'[^']*')`;
const FULL_WIDTH_OR_VALUE = new RegExp(`(?<value>${STRING_VALUE})|${FULL_WIDTH}`, 'g');

const MEANT: Readonly<Record<string, string>> = {
  '–': '--',
  '—': '--',
  '−': '-',
  '→': '->',
  '←': '<-',
  '‘': "'",
  '’': "'",
};
const LOOK_ALIKE = new RegExp(`${FULL_WIDTH}|[${Object.keys(MEANT).join('')}]`);

export function withoutInvisibles(text: string): string {
  return text.replace(INVISIBLE, '');
}

/** `add（item）` as `add(item)`. A value in quotes is left as it is. */
export function withoutFullWidth(code: string): string {
  return code.replace(FULL_WIDTH_OR_VALUE, (sign, value?: string) => value ?? sign.normalize('NFKC'));
}

/** What to try first in a line that PlantUML rejects, if the line has such a character. */
export function lookAlikeAdvice(line: string): string | undefined {
  const [found] = LOOK_ALIKE.exec(line) ?? [];
  return (
    found &&
    `This line has "${found}", which only looks like "${MEANT[found] ?? found.normalize('NFKC')}". If that is what you meant, type it in its place.`
  );
}
