import { CONSTRUCTOR } from '../../model/class-diagram.js';
import type { Message } from '../../model/sequence-diagram.js';
import { CREATING_WORDS } from '../words/conventions.js';
import { lettersOf, wordsOf } from '../words/split.js';
import type { Repertoires } from './repertoire.js';

const WORD_AFTER_NEW = /\bnew +([\p{L}\p{N}_$]+)/u;
const ARGUMENTS = /\(\s*[^\s)]/;

/** Whether a plain arrow says that it makes its own receiver: `create`, `<<create>>`, `new Loan(copy)`, `Loan(copy)`. */
export function drawsCreationAsCall(
  { kind, label, operation }: Message,
  className: string,
  repertoireOf: Repertoires,
): boolean {
  if (kind !== 'call') return false;
  if (operation === 'create') {
    // A factory or a repository has an ordinary operation of that name.
    const offered = repertoireOf(className);
    return offered?.isComplete ? !offered.operations.has('create') : !ARGUMENTS.test(label);
  }
  const [, made = className] = WORD_AFTER_NEW.exec(label) ?? [];
  return operation === CONSTRUCTOR && lettersOf(made) === lettersOf(className);
}

/** Whether a creating arrow names an ordinary operation: not `new`, nor a factory such as `fromText` or `openLoan`. */
export function drawsCallAsCreation(
  { label, operation }: Message,
  className: string,
  repertoireOf: Repertoires,
): boolean {
  if (!operation || operation === CONSTRUCTOR || lettersOf(operation).endsWith(lettersOf(className))) return false;
  const isOperation = label.includes('(') || repertoireOf(className)?.operations.has(operation) === true;
  return isOperation && !wordsOf(operation).some((word) => CREATING_WORDS.has(word));
}
