import { CONSTRUCTOR } from '../../model/class-diagram.js';
import { ClassIndex } from '../../model/class-index.js';
import { distinctBy } from '../../model/lists.js';
import { nearestMiss } from '../../model/names.js';
import type { Lifeline, Message } from '../../model/sequence-diagram.js';
import { type Repertoire, repertoires } from '../design/repertoire.js';
import type { Timeline } from '../design/timeline.js';
import { objection, type Objection, type Rule } from '../rule.js';

/** Creation and destruction are not operations, and every object has the rest. */
const NEVER_DRAWN: ReadonlySet<string> = new Set([CONSTRUCTOR, 'create', 'destroy', 'toString', 'valueOf', 'equals']);
const COLLECTION = /\[\s*\*?\s*\]\s*$/;

/** A message that asks one object for an operation by name, with the classes at its two ends. */
interface Request {
  readonly message: Message;
  readonly operation: string;
  readonly sender: string;
  readonly receiver: string;
  /** Whether the sender was last asked for the same thing, and is handing the work on. */
  readonly isPassedOn: boolean;
}

export const messageNotOnReceiver: Rule = {
  name: 'message-not-on-receiver',
  severity: 'error',
  why: 'An arrow asks the object at its head to do something, so it names an operation of that object.',
  check: ({ classes, sequences }) => {
    const repertoireOf = repertoires(classes);
    const objections = sequences.flatMap(requestsIn).flatMap((request) => {
      const { operation, sender, receiver, isPassedOn } = request;
      const offered = repertoireOf(receiver);
      if (!offered || offered.operations.has(operation) || offered.isAccessor(operation)) return [];
      const isSenders = repertoireOf(sender)?.operations.has(operation);
      if (isSenders && (offered.isComplete || !isPassedOn)) return belongsToSender(request);
      return offered.isComplete ? notOffered(request, offered, classes) : [];
    });
    return distinctBy(objections, ({ file, subject }) => `${file}\n${subject}`);
  },
};

function belongsToSender({ message, operation, sender, receiver }: Request): Objection {
  const problem = `${operation}() is an operation of the sender, ${sender}, not of the receiver, ${receiver}.`;
  const fix = `Name what ${receiver} is asked to do, or turn the arrow round, or move ${operation}() to ${receiver}.`;
  return objection(message, `${receiver}.${operation}`, problem, fix);
}

function notOffered(request: Request, offered: Repertoire, classes: ClassIndex): Objection {
  const { message, operation, receiver } = request;
  const problem = `${receiver} has no operation ${operation}().`;
  return objection(message, `${receiver}.${operation}`, problem, fixFor(request, offered, classes));
}

function fixFor({ operation, receiver }: Request, { operations }: Repertoire, classes: ClassIndex): string {
  const heir = classes
    .called(receiver)
    .flatMap(({ name }) => classes.kindsOf(name))
    .find((box) => box.operations.some(({ name }) => name === operation));
  if (heir) return `Only its subclass ${heir.name} has it. Name that on the lifeline, or declare it in ${receiver}.`;
  const nearest = nearestMiss(operation, [...operations], (name) => name);
  if (nearest) return `${receiver} has ${nearest}(). Spell the two alike.`;
  return `Add ${operation}() to ${receiver} in the class diagram, or send a message that ${receiver} has.`;
}

function requestsIn({ messages, lifeline }: Timeline): Request[] {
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
