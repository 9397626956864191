import { CONSTRUCTOR } from '../../model/class-diagram.js';
import type { Lifeline, Message } from '../../model/sequence-diagram.js';
import { repertoires, type Repertoires } from '../design/repertoire.js';
import { areAlternatives, areParallel, isMessageMoment, type Moment } from '../design/timeline.js';
import { objection, type Objection, type Rule } from '../rule.js';
import { CREATING_WORDS } from '../words/conventions.js';
import { lettersOf, wordsOf } from '../words/split.js';

const WORD_AFTER_NEW = /\bnew +([\p{L}\p{N}_$]+)/u;
const ARGUMENTS = /\(\s*[^\s)]/;

export const creationConfused: Rule = {
  name: 'creation-confused',
  severity: 'error',
  why: 'Creation starts a lifeline, once and before all else, while an activation only shows an existing object at work.',
  check: ({ classes, sequences }) => {
    const repertoireOf = repertoires(classes);
    return sequences.flatMap(({ diagram, historyOf }) =>
      diagram.lifelines
        .filter(({ isActor }) => !isActor)
        .flatMap((lifeline) => confusionOn(lifeline, historyOf(lifeline.id), repertoireOf) ?? []),
    );
  },
};

function confusionOn(
  { id, className }: Lifeline,
  history: readonly Moment[],
  repertoireOf: Repertoires,
): Objection | undefined {
  const arrivals = history.filter(isMessageMoment).filter(({ step }) => step.to === id && step.from !== id);
  const creations = arrivals.filter(({ step }) => step.kind === 'create');

  const call = creations.find(({ step }) => drawsCallAsCreation(step, className, repertoireOf))?.step;
  if (call) {
    const message = `${call.operation}() is drawn as creating ${className}, but it is a call to an object that exists.`;
    const fix =
      'To show it at work, use "activate" in place of "create". If it is made here, draw a "new" arrow first.';
    return objection(call, className, message, fix);
  }
  if (creations[0]) return usedTooSoon(className, creations[0], history);

  const first = arrivals[0]?.step;
  if (!first || !drawsCreationAsCall(first, className, repertoireOf)) return undefined;
  const message = `"${first.label}" is drawn as a call to an existing object, but it creates ${className}.`;
  return objection(
    first,
    className,
    message,
    `Put "create ${id}" on the line above, so that its box starts at this arrow.`,
  );
}

function usedTooSoon(className: string, creation: Moment, history: readonly Moment[]): Objection | undefined {
  const before = history.filter(
    (moment) => moment.index < creation.index && !areAlternatives(moment, creation) && !areParallel(moment, creation),
  );
  const use = before.find(isMessageMoment);
  // After an X, a creation puts a new object on the lifeline.
  if (!use || before.some(({ step }) => step.kind === 'destroy')) return undefined;
  const message = `${className} is used here, before it is created on line ${creation.step.line}.`;
  const fix = 'Move the creation above its first use. If the object exists already, draw a plain call in its place.';
  return objection(use.step, className, message, fix);
}

/** Whether a plain arrow says that it makes its own receiver: `create`, `<<create>>`, `new Loan(copy)`, `Loan(copy)`. */
function drawsCreationAsCall(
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
function drawsCallAsCreation({ label, operation }: Message, className: string, repertoireOf: Repertoires): boolean {
  if (!operation || operation === CONSTRUCTOR || lettersOf(operation).endsWith(lettersOf(className))) return false;
  const isOperation = label.includes('(') || repertoireOf(className)?.operations.has(operation) === true;
  return isOperation && !wordsOf(operation).some((word) => CREATING_WORDS.has(word));
}
