import { Scanner, token } from './scanner.js';
import { AS, LETTERS, QUOTED, takeDecorations, takeLabel, takeNames, unquoted } from './syntax.js';

/** The first line of a note, in any kind of diagram. */
export interface NoteHead {
  /** What it stands beside. With none, it goes with whatever was drawn last. */
  readonly targets: readonly string[];
  readonly member?: string;
  /** The name of a floating note, which a link may then tie to something. */
  readonly id?: string;
  readonly isOnLink?: boolean;
  /** Whether it spans a whole sequence diagram. */
  readonly isAcross?: boolean;
  /** Undefined when the text is on the lines below. */
  readonly text?: string;
  readonly hasBraces?: boolean;
}

const KEYWORD = token(String.raw`[&/]? ?(?:floating )?[hr]?note\b`);
const POSITION = token(String.raw`(?:left|right|top|bottom|over|across)\b`);
const ON_LINK = token(String.raw`o[nf] link\b`);
const OF = token(String.raw`of\b`);
const TEXT = token(QUOTED);
const NAME = token(String.raw`${QUOTED}|[${LETTERS}.@$][-${LETTERS}.@$]*|\([^()]+\)|\[[^[\]]+\]`);
const MEMBER = token(String.raw`::(?<member>${QUOTED}|[^ :(]+(?:\([^()]*\))?)`);
const BRACE = token(String.raw`\{$`);

export function noteHeadOf(code: string): NoteHead | undefined {
  const scanner = new Scanner(code);
  if (!scanner.take(KEYWORD)) return undefined;
  takeDecorations(scanner);
  const position = scanner.take(POSITION)?.text?.toLowerCase();
  const isOnLink = scanner.take(ON_LINK) !== undefined;
  if (!position && !isOnLink) return floatingNote(scanner);
  scanner.take(OF);
  const targets = takeNames(scanner, NAME);
  const member = scanner.take(MEMBER)?.member;
  takeDecorations(scanner);
  const head = { targets, member: member && unquoted(member), isOnLink, isAcross: position === 'across' };
  if (scanner.isDone) return head;
  if (scanner.take(BRACE)) return { ...head, hasBraces: true };
  const text = takeLabel(scanner);
  return text === undefined ? undefined : { ...head, text };
}

function floatingNote(scanner: Scanner): NoteHead | undefined {
  const text = scanner.take(TEXT)?.text;
  const id = scanner.take(AS) && scanner.take(NAME)?.text;
  takeDecorations(scanner);
  return id && scanner.isDone ? { targets: [], id, text: text && unquoted(text) } : undefined;
}
