import { token, type Scanner } from './scanner.js';

/** For use inside `[…]`: the letters and digits of any script. Ranges compile far faster than `\p{L}` does. */
export const LETTERS = String.raw`\w\u00AA\u00B5\u00BA\u00C0-\u1FFF\u2070-\uFFFF`;
/** PlantUML takes a word processor's curly quotes as well. */
export const QUOTED = '["“”][^"“”]+["“”]';
const END_TEXT = '"[^"]*" ?';
const LEFT_HEAD = '[ox*<|#+^}]{0,3}';
/** Two strokes, a stroke that a direction or a colour follows, or a stroke alone. */
const SHAFT_START = '[-.=]{2}|[-.][^ ]{0,30}[->]|[-.] ';
/** How a link goes on after its first name. It tells `State --> Done` from `state Done`. */
export const ARROW_START = `(?:${END_TEXT})?${LEFT_HEAD}(?:${SHAFT_START})`;
export const ARROW_STYLE = String.raw`(?:\[[#\w][#\w,;= ]*\])`;
export const ARROW_DIRECTION = `(?:left|right|up|down|le?|ri?|u|do?)(?![${LETTERS}])`;

const SHADE = String.raw`\w+(?:[-\\|/]\w+)?`;
const COLOUR_PART = String.raw`(?:(?:text|back|header|line|shadowing)(?:\.\w+)?:#?${SHADE}|line\.\w+|${SHADE})`;
const COLOUR = String.raw`##?(?:\[\w+\]\w*|${COLOUR_PART}(?:;${COLOUR_PART})*;?)`;
const HYPERLINK = String.raw`\[\[.*?\]\]`;
const TAG = String.raw`\$[^ {}"<>$]+`;
const STEREOTYPE = '<<(?<stereotype>.*?)>>(?!>)';
const DECORATION = token([STEREOTYPE, COLOUR, HYPERLINK, TAG].join('|'));
const SPOT = /^ ?\([^()]*\)/;
const LABEL = token(':(?<label>.*)');
const IN_QUOTES = new RegExp(`^${QUOTED}$`);

export const AS = token(`as(?![${LETTERS}])`);
export const COMMA = token(',');
/** It ends a declaration whose text is on the lines below. */
export const OPENING_BRACKET = token(String.raw`\[$`);
/** The colon before a type, and not half of a `::`. */
export const COLON = /(?<!:):(?!:)/;

function isQuoted(text: string): boolean {
  return IN_QUOTES.test(text);
}

export function unquoted(text: string): string {
  return isQuoted(text) ? text.slice(1, -1) : text;
}

/** Moves past colours, hyperlinks, tags and stereotypes in any order, and gives the stereotypes. */
export function takeDecorations(scanner: Scanner): string[] {
  const stereotypes: string[] = [];
  for (let found = scanner.take(DECORATION); found; found = scanner.take(DECORATION)) {
    const stereotype = found.stereotype?.replace(SPOT, '').trim();
    if (stereotype) stereotypes.push(stereotype);
  }
  return stereotypes;
}

/** The `: label` that ends a line. It is empty if the line just ends, and undefined if anything else follows. */
export function takeLabel(scanner: Scanner): string | undefined {
  return scanner.isDone ? '' : scanner.take(LABEL)?.label?.trim();
}

export interface Naming {
  /** What other lines call it. */
  readonly id: string;
  /** What the picture shows, where that is given apart from the id. */
  readonly display?: string;
}

/** Takes `id`, `"Shown"`, `"Shown" as id`, `Shown as id` or `id as "Shown"`. */
export function takeNaming(scanner: Scanner, name: RegExp): Naming | undefined {
  const first = scanner.take(name)?.text;
  if (first === undefined) return undefined;
  if (!scanner.take(AS)) return { id: unquoted(first) };
  const second = scanner.take(name)?.text;
  if (second === undefined) return undefined;
  return isQuoted(second) && !isQuoted(first)
    ? { id: first, display: unquoted(second) }
    : { id: unquoted(second), display: unquoted(first) };
}

/** Takes one name, or several with commas between them. */
export function takeNames(scanner: Scanner, name: RegExp): string[] {
  const names: string[] = [];
  for (let found = scanner.take(name); found; found = scanner.take(COMMA) && scanner.take(name)) {
    names.push(unquoted(found.text ?? ''));
  }
  return names;
}
