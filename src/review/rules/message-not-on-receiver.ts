import { ClassIndex } from '../../model/class-index.js';
import { distinctBy } from '../../model/group-by.js';
import { nearestMiss } from '../../model/names.js';
import { type Repertoire, repertoires } from '../design/repertoire.js';
import { type Request, requestsIn } from '../design/requests.js';
import { objection, type Objection, type Rule } from '../rule.js';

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
