import type { Message } from '../../model/sequence-diagram.js';
import { lettersOf, wordsOf } from '../words/split.js';

const ANNOUNCEMENT = /^(?:create|new|constructor)$/;

/** Whether a label says that its receiver is being made: `<<create>>`, `new`, `new Loan(copy)`, `Loan(copy)`. */
export function announcesCreation({ label, operation }: Message, className: string): boolean {
  const [beforeArguments = ''] = label.split('(');
  const [first = '', ...rest] = wordsOf(beforeArguments.slice(beforeArguments.indexOf('=') + 1));
  if (operation === className && label.includes('(') && /^\p{Lu}/u.test(className)) return true;
  if (first === 'new' && rest.join('') === lettersOf(className)) return true;
  return ANNOUNCEMENT.test(first) && rest.length === 0;
}
