import type { Transition } from '../../../model/state-diagram.js';
import { plainLine, withoutMarkup } from '../markup.js';
import { Scanner, token } from '../scanner.js';
import { ARROW_DIRECTION, ARROW_STYLE, LETTERS, takeDecorations, takeLabel } from '../syntax.js';

type Label = Pick<Transition, 'event' | 'arguments' | 'guard' | 'action'>;

/** A transition as it is typed, turned to run from source to target. Its ends are ids, not yet names. */
export interface TypedTransition extends Pick<Transition, 'from' | 'to'> {
  readonly label: Label;
  readonly isHidden: boolean;
}

const ID = `[${LETTERS}.]+`;
const HISTORY = String.raw`\[H\*?\]`;
const END = token(String.raw`\[\*\]|${HISTORY}|${ID}(?:${HISTORY})?|={2,9}${ID}={2,9}`);
const SHAFT = `-+(?!-)${ARROW_STYLE}?(?:${ARROW_DIRECTION})?${ARROW_STYLE}?-*`;
const FORWARDS = `x?${SHAFT}>(?:o(?= ))?`;
const BACKWARDS = `o?<-*(?!-)${ARROW_STYLE}?(?:${ARROW_DIRECTION})?${ARROW_STYLE}?-*(?:x(?= ))?`;
const ARROW = token(`${FORWARDS}|(?<backwards>${BACKWARDS})`);
const EVENT = token(String.raw`[^[/(]*`);
const ARGUMENTS = token(String.raw`\((?<inside>(?:\([^()]*\)|[^()])*)\)`);
/** The rest of `push(), slam()`. */
const MORE_EVENTS = token(String.raw`(?:, ?[${LETTERS}]+(?:\(\))?)+(?= ?(?:[[/]|$))`);
const GUARD = token(String.raw`\[(?<guard>(?:\[[^[\]]*\]|[^[\]])*)\]`);
const LINE_BREAK = /(?<!\\)\\[nlr]/g;

export function transitionOf(code: string): TypedTransition | undefined {
  const scanner = new Scanner(code);
  const left = scanner.take(END)?.text;
  takeDecorations(scanner);
  const arrow = scanner.take(ARROW);
  const right = scanner.take(END)?.text;
  takeDecorations(scanner);
  const label = takeLabel(scanner);
  if (!left || !arrow || !right || label === undefined) return undefined;
  const [from, to] = arrow.backwards ? [right, left] : [left, right];
  return { from, to, label: partsOf(label), isHidden: /hidden/i.test(arrow.text ?? '') };
}

/** Reads `event(arguments) [guard] / action`, where any part may be missing and the guard may come first. */
function partsOf(label: string): Label {
  const scanner = new Scanner(withoutMarkup(label).replace(LINE_BREAK, ' '));
  const guardBefore = scanner.take(GUARD)?.guard;
  const event = scanner.take(EVENT)?.text ?? '';
  const inside = scanner.take(ARGUMENTS)?.inside;
  const more = scanner.take(MORE_EVENTS)?.text?.replaceAll('()', '') ?? '';
  const guard = guardBefore ?? scanner.take(GUARD)?.guard;
  const read = (part = ''): string | undefined => plainLine(part) || undefined;
  const action = scanner.rest.replace(/^\//, '');
  return { event: read(event + more) ?? '', arguments: read(inside), guard: read(guard), action: read(action) };
}
