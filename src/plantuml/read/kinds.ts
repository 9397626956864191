import type { Statement } from './statements.js';
import { ARROW_START, LETTERS } from './syntax.js';

const NAME_START = `["“${LETTERS}]`;
const ARROW_END = '[-.>] ?';

function anyOf(...sources: string[]): RegExp {
  return new RegExp(sources.join('|'), 'i');
}

function declaring(keywords: string): string {
  return `^(?:${keywords}) (?!${ARROW_START})${NAME_START}`;
}

/** Objects share the grammar of classes. */
export type Grammar = 'sequence' | 'class' | 'state';

/** Lines that only one kind of diagram can have. */
const TELLTALES: readonly (readonly [Grammar | 'activity', RegExp])[] = [
  [
    'class',
    anyOf(declaring('class|abstract|enum'), String.raw`${declaring('interface|entity')}.*\{$`, '^allow_?mixing$'),
  ],
  ['sequence', anyOf(declaring('participant|activate'))],
  ['state', anyOf(declaring('state'), String.raw`^\[\*\]`, String.raw`^[^:]*> ?\[\*\]`)],
  ['activity', anyOf('^start$', '^:[^:]*;$', String.raw`^\(\*(?:top)?\)`)],
];

/** Lines that suggest a kind which is drawn but not compared. The first kind with such a line wins. */
const OTHER_KINDS: readonly (readonly [description: string, RegExp])[] = [
  ['timing', anyOf(declaring('robust|concise|clock|binary|analog'))],
  ['activity', anyOf('^(?:start|stop|fork|repeat)$', String.raw`^(?:if|while) ?\(`, '^:[^:]*$', String.raw`^\|.*\|$`)],
  ['use case', anyOf('^usecase[ /]', String.raw`^\([^(),]+\)`, String.raw`^[^:]*${ARROW_END}\([^()]+\)`, '^:[^:]+:')],
  ['component', anyOf('^component ', String.raw`^\[[^[\]]+\]`, String.raw`^[^:]*${ARROW_END}\[[^[\]]+\](?:$| ?:)`)],
  ['deployment', anyOf('^(?:node|artifact|cloud|folder|frame|file|storage|agent|card|stack|hexagon|rectangle) [^{]*$')],
  ['network', anyOf('^nwdiag')],
  ['wireframe', anyOf('^salt(?:$| )')],
  ['use case', anyOf(declaring('actor|person'))],
  ['deployment', anyOf(declaring('database|queue|boundary|control|collections'))],
];

/** The kind that the first telltale line gives away, if there is one. */
export function evidentKind(statements: readonly Statement[]): Grammar | 'activity' | undefined {
  for (const { code } of statements) {
    const telltale = TELLTALES.find(([, pattern]) => pattern.test(code));
    if (telltale) return telltale[0];
  }
  return undefined;
}

/** The kind, in words, that these statements suggest, when none of the readers knows them. */
export function otherKind(statements: readonly Statement[]): string | undefined {
  return OTHER_KINDS.find(([, pattern]) => statements.some(({ code }) => pattern.test(code)))?.[0];
}
