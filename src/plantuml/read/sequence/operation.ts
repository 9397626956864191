import { CONSTRUCTOR } from '../../../model/class-diagram.js';
import { separateStereotypes, withoutPictographs } from '../markup.js';
import { Scanner, token } from '../scanner.js';
import { LETTERS } from '../syntax.js';

const WORD = `(?!\\d)[${LETTERS}$]+`;
const NUMBER = String.raw`\d+[a-z]?(?:\.\d+[a-z]?)*(?: ?\*? ?[:.)]|(?= [^ (]+\())`;
const GUARD = String.raw`\*? ?\[[^[\]]*\](?!\() ?[:*]?|\*`;
/** What may stand before the operation: `1.2:`, `[guard]`, `*`. */
const PREFIX = token(`(?:${NUMBER})? ?(?:${GUARD})?`);
/** `x =`, `x :=`, `x : Type =`, `Type x =` or `[a, b] =`. */
const ASSIGNMENT = token(`(?:${WORD}(?: ${WORD})?|[^=(),:[]*[,:[][^=()]*|[^ =()]+) ?=(?![=>])`);
const VERB = token(`(?:await|calls?|invokes?)(?= [${LETTERS}$.]+\\()`);
const NEW = token(`new(?:$| ?\\(| ${WORD}(?:$| ?[(<]))`);
const CALLEE = String.raw`[-+]? ?(?:${WORD}\.)*(?<name>#?${WORD})(?:<[^()]*>)?`;
/** After the name come its arguments, its result's type, or nothing: more words would make it prose. */
const CALL = token(String.raw`${CALLEE}(?: ?\(|;?$| ?: ?[^ ]+$)`);
const CREATION = /^(?:creates?|new|constructor|instantiates?)$/i;

/**
 * The operation that a message's label names, or undefined for prose. Each way of saying "make one" gives
 * the constructor. A bare `create` does so only on an arrow that creates its receiver, since a factory may have one.
 */
export function operationOf(label: string, receiverClass: string | undefined, creates: boolean): string | undefined {
  const { text, stereotypes } = separateStereotypes(withoutPictographs(label).replaceAll('\n', ' '));
  if (stereotypes.some((stereotype) => CREATION.test(stereotype))) return CONSTRUCTOR;
  const scanner = new Scanner(text);
  scanner.take(PREFIX);
  scanner.take(ASSIGNMENT);
  scanner.take(VERB);
  if (scanner.take(NEW)) return CONSTRUCTOR;
  const call = scanner.take(CALL);
  if (!call?.name) return undefined;
  const callsClass = call.name === receiverClass && (creates || call.text?.endsWith('('));
  return callsClass || (creates && CREATION.test(call.name)) ? CONSTRUCTOR : call.name;
}
