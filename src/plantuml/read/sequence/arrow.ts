import { Scanner, token } from '../scanner.js';
import { ARROW_STYLE, LETTERS, QUOTED, takeDecorations, takeLabel, takeNaming, type Naming } from '../syntax.js';

/** A message as it is typed, turned to run from sender to receiver. An end that is undefined is the diagram's edge. */
export interface Arrow {
  /** The lifelines that it names, from left to right, which is the order that new ones are drawn in. */
  readonly named: readonly Naming[];
  readonly from?: string;
  readonly to?: string;
  /** The other receivers of `a -> b & c`. */
  readonly alsoTo: readonly string[];
  readonly isDashed: boolean;
  readonly isAsync: boolean;
  readonly isSlanted: boolean;
  readonly isCrossed: boolean;
  readonly isHidden: boolean;
  /** Any of `++`, `--`, `**` and `!!`. */
  readonly shorthand: string;
  readonly label: string;
}

export const LIFELINE_NAME = token(`${QUOTED}|[${LETTERS}.@]+`);

const SLANT = String.raw`\(\d+\)`;
const LEFT_HEAD = String.raw`<<?_?|//?|\\\\?`;
const RIGHT_HEAD = String.raw`_?>>?|//?|\\\\?`;
const SHAFT = `-+(?:${ARROW_STYLE}-*)?|${ARROW_STYLE}-+`;
const LEFT_END = `(?<leftSign>[ox]|${SLANT})?(?<left>${LEFT_HEAD})?`;
const RIGHT_END = `(?<right>${RIGHT_HEAD})?(?<rightSign>[ox](?![${LETTERS}])|${SLANT})?`;
const ARROW = token(`${LEFT_END}(?<shaft>${SHAFT})${RIGHT_END}`);
/** `&` puts a message level with the one before, and `{name}` anchors a duration to it. */
const PREFIX = token(String.raw`&? ?(?:\{\w+\})?`);
const LEFT_EDGE = token(String.raw`[[\]?](?![#a-z]\w{2})`);
const RIGHT_EDGE = token(String.raw`[[\]?]`);
const AND = token('&');
const SHORTHAND = token(String.raw`(?:(?:\+\+|--|\*\*|!!) ?){1,2}`);
const OPEN_HEAD = /<<|>>|\/\/|\\\\/;

export function arrowOf(code: string): Arrow | undefined {
  const scanner = new Scanner(code);
  scanner.take(PREFIX);
  const first = scanner.take(LEFT_EDGE) ? undefined : takeNaming(scanner, LIFELINE_NAME);
  const { left = '', leftSign = '', shaft = '', right = '', rightSign = '' } = scanner.take(ARROW) ?? {};
  const isCrossed = /x/i.test(leftSign + rightSign);
  if (!left && !right && !isCrossed) return undefined;
  const second = scanner.take(RIGHT_EDGE) ? undefined : takeNaming(scanner, LIFELINE_NAME);
  const others = takeOthers(scanner);
  const shorthand = scanner.take(SHORTHAND)?.text ?? '';
  takeDecorations(scanner);
  const label = takeLabel(scanner);
  if (label === undefined || (!first && !second)) return undefined;
  const [from, to] = left && !right ? [second, first] : [first, second];
  return {
    named: [first, second, ...others].filter((naming) => naming !== undefined),
    from: from?.id,
    to: to?.id,
    alsoTo: others.map(({ id }) => id),
    isDashed: shaft.split('-').length > 2 || /dashed|dotted/i.test(shaft),
    isAsync: OPEN_HEAD.test(right || left),
    isSlanted: /[1-9]/.test(leftSign + rightSign),
    isCrossed,
    isHidden: /hidden/i.test(shaft),
    shorthand,
    label,
  };
}

function takeOthers(scanner: Scanner): Naming[] {
  const others: Naming[] = [];
  while (scanner.take(AND)) {
    const other = takeNaming(scanner, LIFELINE_NAME);
    if (other) others.push(other);
  }
  return others;
}
