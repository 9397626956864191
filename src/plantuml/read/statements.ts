import type { SourceLine } from '../../model/diagram.js';
import { InputError } from '../../model/input-error.js';
import { placeOf } from '../../model/place.js';
import type { CommentedLine } from '../source/comments.js';
import { closesRoutine, directiveOf, opensRoutine } from '../source/directives.js';
import { withoutFullWidth } from '../source/look-alikes.js';
import { BOX_KEYWORD, NON_CLASSES } from './class/declaration.js';
import { plainText } from './markup.js';
import { noteHeadOf } from './notes.js';
import { ARROW_START, LETTERS } from './syntax.js';

/** A line without its comment, and with each run of white space as one space. */
export interface CodeLine extends SourceLine {
  readonly code: string;
}

/** One command. `body` holds the lines inside it that are not commands: a class's members, a note's text. */
export interface Statement extends CodeLine {
  readonly body?: readonly CodeLine[];
}

interface BlockSyntax {
  readonly opens: (code: string) => boolean;
  readonly end: RegExp;
  /** How to write its end, for the message when that is missing. */
  readonly ending: string;
  /** Whether braces may open again inside it. */
  readonly nests?: boolean;
  /** Whether it is a box, in which no other box may open. */
  readonly isBox?: boolean;
}

/** A block whose end is missing. */
export class Unclosed extends InputError {
  /** @param next The line above which it most likely ends. With none, it runs to the end of the diagram. */
  constructor(
    head: SourceLine,
    readonly ending: string,
    readonly next: SourceLine | undefined,
  ) {
    super('This block is never closed.', `End it with "${ending}" on a line of its own.`, placeOf(head));
  }
}

/** A declaration, a note, a link or a message. */
const COMMAND = new RegExp(
  String.raw`^(?:(?:${BOX_KEYWORD}|object|package|participant|state|[hr]?note) [^:(]|(?:\[\*\]|\[|[${LETTERS}.]+|"[^"]*") ?${ARROW_START})`,
);
const CLOSING_BRACE = { end: /^\}$/, ending: '}' };
const ALIGNMENT = '(?:(?:left|right|center) ?)?';
/** Text for people, whose punctuation stays as it was typed. */
const PROSE = /^(?:[hr]?note|ref|title|caption)(?: |$)/i;

function matching(source: string): BlockSyntax['opens'] {
  const pattern = new RegExp(`^(?:${source})$`, 'is');
  return (code) => pattern.test(code);
}

function textBlock(keyword: string, opening: string): BlockSyntax {
  return { opens: matching(opening), end: new RegExp(`^end ?${keyword}$`, 'i'), ending: `end ${keyword}` };
}

function opensNote(code: string): boolean {
  const head = noteHeadOf(code);
  return head !== undefined && head.text === undefined;
}

const BLOCKS: readonly BlockSyntax[] = [
  {
    opens: matching(String.raw`(?:${BOX_KEYWORD}|object|map|sprite) (?!${ARROW_START}).*\{`),
    ...CLOSING_BRACE,
    isBox: true,
  },
  { opens: matching(String.raw`(?:skinparam|json ).*\{`), end: /^\},?$/, ending: '}', nests: true },
  { opens: (code) => noteHeadOf(code)?.hasBraces === true, ...CLOSING_BRACE },
  { opens: opensNote, end: /^end ?[hr]?note$/i, ending: 'end note' },
  { opens: matching('sprite [^<]*<svg(?!.*</svg>).*'), end: /<\/svg>$/i, ending: '</svg>' },
  { opens: matching('<style>'), end: /^<\/style>$/i, ending: '</style>' },
  { opens: matching(String.raw`ref(?: ?#\w+)? over (?:"[^"]*"|[^:"])+`), end: /^end ?(?:ref)?$/i, ending: 'end ref' },
  { opens: matching(String.raw`(?:participant|entity|${NON_CLASSES}) [^:]*\[`), end: /^\]$/, ending: ']' },
  textBlock('title', 'title'),
  textBlock('caption', 'caption'),
  textBlock('header', `${ALIGNMENT}header`),
  textBlock('footer', `${ALIGNMENT}footer`),
  textBlock('legend', 'legend(?: top| bottom)?(?: left| right| center)?'),
];

/** The commands of a diagram, whatever its kind. Lines for the preprocessor were dealt with before, and are left out. */
export function statementsOf(lines: readonly CommentedLine[]): Statement[] {
  const waiting = codeLinesOf(lines).reverse();
  const statements: Statement[] = [];
  for (let line = waiting.pop(); line; line = waiting.pop()) {
    const hasBraceBelow = waiting.at(-1)?.code === '{' && !blockOpenedBy(line);
    const head = hasBraceBelow ? { ...line, code: `${line.code} ${waiting.pop()?.code}` } : line;
    const block = blockOpenedBy(head);
    const statement: Statement = block ? { ...head, body: takeBody(waiting, block, head) } : head;
    statements.push(PROSE.test(head.code) ? statement : inAscii(statement));
  }
  return statements;
}

/** What a statement says: the text on its own line, or else the lines inside it. */
export function textOf({ body = [] }: Statement, inline: string | undefined): string {
  return inline ? plainText(inline) : body.map(({ code }) => plainText(code)).join('\n');
}

function inAscii({ body, ...line }: Statement): Statement {
  return { ...line, code: withoutFullWidth(line.code), ...(body && { body: body.map(inAscii) }) };
}

function blockOpenedBy({ code }: CodeLine): BlockSyntax | undefined {
  return BLOCKS.find(({ opens }) => opens(code));
}

function codeLinesOf(lines: readonly CommentedLine[]): CodeLine[] {
  let isInRoutine = false;
  return lines.flatMap(({ file, line, text, code }) => {
    const directive = directiveOf(code);
    if (directive) isInRoutine = opensRoutine(directive) || (isInRoutine && !closesRoutine(directive));
    return directive || isInRoutine || code === '' ? [] : [{ file, line, text, code: code.replace(/\s+/g, ' ') }];
  });
}

function takeBody(waiting: CodeLine[], { end, ending, nests, isBox }: BlockSyntax, head: CodeLine): CodeLine[] {
  const body: CodeLine[] = [];
  let depth = 1;
  for (let line = waiting.pop(); line; line = waiting.pop()) {
    if (end.test(line.code) && --depth === 0) return body;
    if (isBox && blockOpenedBy(line)?.isBox) {
      body.push(line);
      break;
    }
    if (nests && line.code.endsWith('{')) depth++;
    body.push(line);
  }
  throw new Unclosed(
    head,
    ending,
    body.find(({ code }) => COMMAND.test(code)),
  );
}
