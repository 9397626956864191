import { closest, distance } from 'fastest-levenshtein';
import { CONSTRUCTOR } from '../../model/class-diagram.js';
import type { Lifeline, Message } from '../../model/sequence-diagram.js';
import type { ClassIndex } from '../design/class-index.js';
import { repertoires, type Repertoire } from '../design/repertoire.js';
import type { Timeline } from '../design/timeline.js';
import { firstOfEach } from '../grouping.js';
import { objection, type Rule } from '../rule.js';

/** Creation and destruction are not operations, and every object has the rest. */
const NEVER_DRAWN: ReadonlySet<string> = new Set([CONSTRUCTOR, 'create', 'destroy', 'toString', 'valueOf', 'equals']);
const COLLECTION = /\[\s*\*?\s*\]\s*$/;
const NEAR_MISS = 2;

interface Request {
  readonly message: Message;
  readonly operation: string;
  readonly sender: string;
  readonly receiver: string;
}

export const messageNotOnReceiver: Rule = {
  name: 'message-not-on-receiver',
  severity: 'error',
  why: 'An arrow asks the object at its head to do something, so it names an operation of that object.',
  check: ({ classes, sequences }) => {
    const repertoireOf = repertoires(classes);
    const objections = sequences.flatMap(requestsIn).flatMap((request) => {
      const { message, operation, sender, receiver } = request;
      const offered = repertoireOf(receiver);
      if (!offered || offered.operations.has(operation) || offered.isAccessor(operation)) return [];
      const subject = `${receiver}.${operation}`;
      if (repertoireOf(sender)?.operations.has(operation)) {
        const fix = `Name what ${receiver} is asked to do, or turn the arrow round, or move ${operation}() to ${receiver}.`;
        return objection(
          message,
          subject,
          `${operation}() is an operation of the sender, ${sender}, not of the receiver, ${receiver}.`,
          fix,
        );
      }
      if (!offered.isComplete) return [];
      return objection(
        message,
        subject,
        `${receiver} has no operation ${operation}().`,
        fixFor(request, offered, classes),
      );
    });
    return firstOfEach(objections, ({ file, subject }) => `${file}\n${subject}`);
  },
};

/** The messages that ask one object of a class for an operation by name. */
function requestsIn(timeline: Timeline): Request[] {
  const called = new Set<string>();
  return timeline.messages.flatMap(({ step: message }) => {
    const { kind, from, to, label, operation } = message;
    // A bare word that goes back to a caller is a result, though its arrow is not dashed.
    const isResult = called.has(`${to}\n${from}`) && !label.includes('(');
    if (kind !== 'reply') called.add(`${from}\n${to}`);
    const receiver = timeline.lifeline(to);
    if (kind !== 'call' || from === to || isResult || !operation || !isOneObject(receiver)) return [];
    if (NEVER_DRAWN.has(operation)) return [];
    return { message, operation, sender: timeline.lifeline(from)?.className ?? '', receiver: receiver.className };
  });
}

function isOneObject(lifeline: Lifeline | undefined): lifeline is Lifeline {
  return lifeline !== undefined && !lifeline.isActor && !COLLECTION.test(lifeline.label);
}

function fixFor({ operation, receiver }: Request, { operations }: Repertoire, classes: ClassIndex): string {
  const subclass = classes.withSubtypes(receiver).find((box) => box.operations.some(({ name }) => name === operation));
  if (subclass)
    return `Only its subclass ${subclass.name} has it. Name that class on the lifeline, or declare it in ${receiver}.`;
  const nearest = closest(operation, [...operations]);
  if (distance(operation, nearest) <= NEAR_MISS) return `${receiver} has ${nearest}(). Spell the two alike.`;
  return `Add ${operation}() to ${receiver} in the class diagram, or send a message that ${receiver} has.`;
}
