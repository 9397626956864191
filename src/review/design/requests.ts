import { CONSTRUCTOR } from '../../model/class-diagram.js';
import type { Lifeline, Message } from '../../model/sequence-diagram.js';
import type { Timeline } from './timeline.js';

/** Creation and destruction are not operations, and every object has the rest. */
const NEVER_DRAWN: ReadonlySet<string> = new Set([CONSTRUCTOR, 'create', 'destroy', 'toString', 'valueOf', 'equals']);
const COLLECTION = /\[\s*\*?\s*\]\s*$/;

/** A message that asks one object for an operation by name, with the classes at its two ends. */
export interface Request {
  readonly message: Message;
  readonly operation: string;
  readonly sender: string;
  readonly receiver: string;
  /** Whether the sender was last asked for the same thing, and is handing the work on. */
  readonly isPassedOn: boolean;
}

export function requestsIn({ messages, lifeline }: Timeline): Request[] {
  const requests: Request[] = [];
  const called = new Set<string>();
  const lastAsked = new Map<string, string | undefined>();
  for (const { step: message } of messages) {
    const { kind, from, to, label, operation } = message;
    if (kind !== 'call' || from === to) continue;
    // A bare word that goes back to a caller is a result, though its arrow is not dashed.
    if (called.has(`${to}\n${from}`) && !label.includes('(')) continue;
    called.add(`${from}\n${to}`);
    lastAsked.set(to, operation);
    const receiver = lifeline(to);
    if (!operation || NEVER_DRAWN.has(operation) || !isOneObject(receiver)) continue;
    const sender = lifeline(from)?.className ?? '';
    const isPassedOn = lastAsked.get(from) === operation;
    requests.push({ message, operation, sender, receiver: receiver.className, isPassedOn });
  }
  return requests;
}

function isOneObject(lifeline: Lifeline | undefined): lifeline is Lifeline {
  return lifeline !== undefined && !lifeline.isActor && !COLLECTION.test(lifeline.label);
}
