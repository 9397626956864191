import { Scanner, token } from '../scanner.js';
import { ARROW_DIRECTION, ARROW_STYLE, LETTERS, QUOTED, takeDecorations, takeLabel, unquoted } from '../syntax.js';

export interface LinkEnd {
  /** One name, or the two of `(A, B)`, which stands for the association between them. */
  readonly names: readonly string[];
  /** The arrowhead as it is typed, such as `<|` or `*`. Empty when there is none. */
  readonly head: string;
  /** What is written in quotes at this end. */
  readonly text: string;
  /** What is written in square brackets at this end. */
  readonly qualifier?: string;
}

/** A line between two boxes, as it is typed. */
export interface Link {
  readonly left: LinkEnd;
  readonly right: LinkEnd;
  readonly isDashed: boolean;
  readonly isHidden: boolean;
  readonly label: string;
}

const WORD = `[${LETTERS}$]+`;
const SEPARATOR = String.raw`(?:\.|::|\\{1,2})`;
const PLAIN_NAME = `${QUOTED}|${SEPARATOR}?${WORD}(?:${SEPARATOR}${WORD})*`;
const HYPHENATED_NAME = `${QUOTED}|${SEPARATOR}?${WORD}(?:(?:${SEPARATOR}|[-/@!+&'])${WORD})*`;
const COUPLE = String.raw`\( ?(?<first>${PLAIN_NAME}) ?, ?(?<second>${PLAIN_NAME}) ?\)`;
const [PLAIN_END, HYPHENATED_END] = [token(`${COUPLE}|${PLAIN_NAME}`), token(`${COUPLE}|${HYPHENATED_NAME}`)];

const LEFT_HEAD = String.raw`<\|[|:]?|<[_<]?|\}[o|]?|\|[o|]|\(\)|0\)|[*ox+#^)0@[]`;
const RIGHT_HEAD = String.raw`[|:]?\|>|[_>]?>|[o|]?\{|[o|]\||\(\)|\(0|[*+#^(@\]]|[ox0](?![${LETTERS}])`;
const SOCKET = String.raw`(?:\(0\)|\(0|0\)|0)(?=[-=.])`;
const SHAFT = `[-=.]+${ARROW_STYLE}?(?:${ARROW_DIRECTION})?(?:${SOCKET})?${ARROW_STYLE}?[-=.]*`;
const ARROW = token(`(?<left>${LEFT_HEAD})?(?<shaft>${SHAFT})(?<right>${RIGHT_HEAD})?`);
const WEIGHT = token(String.raw`@[\d.]+(?= )`);
const QUALIFIER = token(String.raw`\[(?<key>[^[\]]+)\](?= )`);
/** Quoted text that ends the line, or comes before its label, is the name of a class and not a multiplicity. */
const END_TEXT = token(`${QUOTED}(?! ?(?:$|:|#\\w))`);
const ROLE = token(`/(?<role>${QUOTED}|[^ ]+)`);
const DASHED = /^[^[]*\.|\.$|dashed|dotted/i;

/** `A-up->B` is tried with `A` as the name first, and only then may a name have a hyphen, as in `my-class --> B`. */
export function linkOf(code: string): Link | undefined {
  return linkWith(PLAIN_END, code) ?? linkWith(HYPHENATED_END, code);
}

function linkWith(leftName: RegExp, code: string): Link | undefined {
  const scanner = new Scanner(code);
  scanner.take(WEIGHT);
  const leftNames = takeEndNames(scanner, leftName);
  const leftQualifier = scanner.take(QUALIFIER)?.key;
  const leftText = takeEndText(scanner);
  const { left = '', shaft, right = '' } = scanner.take(ARROW) ?? {};
  if (!leftNames || !shaft) return undefined;
  const rightText = takeEndText(scanner);
  const rightQualifier = scanner.take(QUALIFIER)?.key;
  const rightNames = takeEndNames(scanner, HYPHENATED_END);
  takeDecorations(scanner);
  const label = takeLabel(scanner);
  if (!rightNames || label === undefined) return undefined;
  return {
    left: { names: leftNames, head: left.toLowerCase(), text: leftText, qualifier: leftQualifier },
    right: { names: rightNames, head: right.toLowerCase(), text: rightText, qualifier: rightQualifier },
    isDashed: DASHED.test(shaft),
    isHidden: /hidden/i.test(shaft),
    label,
  };
}

function takeEndNames(scanner: Scanner, pattern: RegExp): string[] | undefined {
  const { text, first, second } = scanner.take(pattern) ?? {};
  if (text === undefined) return undefined;
  return (first && second ? [first, second] : [text]).map(unquoted);
}

function takeEndText(scanner: Scanner): string {
  const texts = [scanner.take(END_TEXT)?.text, scanner.take(ROLE)?.role];
  return texts.map((text) => unquoted(text ?? '')).join(' ');
}
