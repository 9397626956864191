import { CONSTRUCTOR } from '../../../model/class-diagram.js';
import { bareName } from '../../../model/names.js';
import type { Message } from '../../../model/sequence-diagram.js';
import { outline, splitList } from '../class/brackets.js';
import { separateStereotypes, withoutPictographs } from '../markup.js';
import { Scanner, token } from '../scanner.js';
import { LETTERS } from '../syntax.js';

const WORD = `(?!\\d)[${LETTERS}$]+`;
const NUMBER = String.raw`\d+[a-z]?(?:\.\d+[a-z]?)*(?: ?\*? ?[:.)]|(?= [^ (]+\())`;
const GUARD = String.raw`\*? ?\[(?<guard>(?:\[[^[\]]*\]|[^[\]])*)\](?!\() ?[:*]?|\*`;
/** What may stand before the operation: `1.2:`, `[guard]`, `*`. */
const PREFIX = token(`(?:${NUMBER})? ?(?:${GUARD})?`);
/** `x =`, `x :=`, `x : Type =`, `Type x =` or `[a, b] =`. */
const ASSIGNMENT = token(`(?:${WORD}(?: ${WORD})?|[^=(),:[]*[,:[][^=()]*|[^ =()]+) ?=(?![=>])`);
const ASSIGNED_NAME = new RegExp(`^(?:${WORD} )?(?<name>${WORD}) ?(?::[^=]*)?=$`);
const VERB = token(`(?:await|calls?|invokes?)(?= [${LETTERS}$.]+\\()`);
const NEW = token(`new(?:$| ?\\(| ${WORD}(?:$| ?[(<]))`);
const CALLEE = String.raw`[-+]? ?(?:${WORD}\.)*(?<name>#?${WORD})(?:\?\.?(?=\())?(?:<[^()]*>)?`;
/** After the name come its arguments, its result's type, or nothing: more words would make it prose. */
const CALL = token(String.raw`${CALLEE}(?: ?\(|;?$| ?: ?[^ ]+$)`);
const CREATION = /^(?:creates?|new|constructor|instantiates?)$/i;

type Label = Pick<Message, 'operation' | 'arguments' | 'assigns' | 'guard'>;

/**
 * What a message's label says. It has no operation if it is prose. Each way of saying "make one" gives the
 * constructor. A bare `create` does so only on an arrow that creates its receiver, since a factory may have one.
 */
export function readLabel(label: string, receiverClass: string | undefined, creates: boolean): Label {
  const { text, stereotypes } = separateStereotypes(withoutPictographs(label).replaceAll('\n', ' '));
  const scanner = new Scanner(text);
  const { text: prefix = '', guard } = scanner.take(PREFIX) ?? {};
  const assignment = scanner.take(ASSIGNMENT)?.text ?? '';
  scanner.take(VERB);
  const parts = {
    arguments: argumentsIn(scanner.rest),
    assigns: ASSIGNED_NAME.exec(assignment)?.groups?.name,
    // With a star, the brackets say how often the message is repeated.
    guard: prefix.includes('*') && guard ? `*${guard}` : guard?.trim() || undefined,
  };
  if (stereotypes.some((stereotype) => CREATION.test(stereotype)) || scanner.take(NEW))
    return { operation: CONSTRUCTOR, ...parts };
  const call = scanner.take(CALL);
  if (!call?.name) return {};
  // `render()` to the module `render` is a function, and makes nothing.
  const callsClass =
    call.name === receiverClass && (creates || (call.text?.endsWith('(') && /^\P{Ll}/u.test(call.name)));
  return {
    operation: callsClass || (creates && CREATION.test(call.name)) ? CONSTRUCTOR : bareName(call.name),
    ...parts,
  };
}

function argumentsIn(call: string): string[] | undefined {
  const open = outline(call).indexOf('(');
  const inside = open < 0 ? '' : call.slice(open + 1, call.lastIndexOf(')', closingOf(call, open)));
  const items = splitList(inside);
  return items.length > 0 ? items : undefined;
}

/** A `<` or `>` among the arguments may be a comparison, and so no bracket. */
function closingOf(call: string, open: number): number {
  const close = outline(call.replace(/[<>]/g, ' ')).indexOf(')', open);
  return close < 0 ? call.length : close;
}
