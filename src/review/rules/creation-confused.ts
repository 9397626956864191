import type { Lifeline, Message } from '../../model/sequence-diagram.js';
import { announcesCreation } from '../design/creation.js';
import { repertoires, type Repertoire } from '../design/repertoire.js';
import { areAlternatives, isMessageMoment, type Moment } from '../design/timeline.js';
import { objection, type Objection, type Rule } from '../rule.js';
import { CREATING_WORDS } from '../words/conventions.js';
import { lettersOf, wordsOf } from '../words/split.js';

const CREATE_SOMETHING = /create\s*\(\s*[^\s)]/;

export const creationConfused: Rule = {
  name: 'creation-confused',
  severity: 'error',
  why: 'Creation starts a lifeline, once and before all else, while an activation only shows an existing object at work.',
  check: ({ classes, sequences }) => {
    const repertoireOf = repertoires(classes);
    return sequences.flatMap(({ diagram, historyOf }) =>
      diagram.lifelines.flatMap((lifeline) => {
        if (lifeline.isActor) return [];
        const history = historyOf(lifeline.id);
        const offered = repertoireOf(lifeline.className);
        return (
          callDrawnAsCreation(lifeline, history, offered) ??
          usedTooSoon(lifeline, history) ??
          creationDrawnAsCall(lifeline, history, offered) ??
          []
        );
      }),
    );
  },
};

function callDrawnAsCreation(
  lifeline: Lifeline,
  history: readonly Moment[],
  offered?: Repertoire,
): Objection | undefined {
  const name = lifeline.className;
  const mistaken = creationsOf(lifeline, history).find(({ step: { label, operation } }) => {
    if (!operation || lettersOf(operation).endsWith(lettersOf(name))) return false;
    const isCall = label.includes('(') || offered?.operations.has(operation);
    return isCall && !wordsOf(label).some((word) => CREATING_WORDS.has(word));
  })?.step;
  if (!mistaken) return undefined;
  const message = `${mistaken.operation}() is drawn as creating ${name}, but it is a call to an object that exists.`;
  const fix = 'To show it at work, use "activate" in place of "create". If it is made here, draw a "new" arrow first.';
  return objection(mistaken, name, message, fix);
}

function usedTooSoon(lifeline: Lifeline, history: readonly Moment[]): Objection | undefined {
  const [creation] = creationsOf(lifeline, history);
  const before = creation
    ? history.filter((moment) => moment.index < creation.index && !areAlternatives(moment, creation))
    : [];
  const use = before.find(isMessageMoment);
  // After an X, a creation puts a new object on the lifeline.
  if (!creation || !use || before.some(({ step }) => step.kind === 'destroy')) return undefined;
  const message = `${lifeline.className} is used here, before it is created on line ${creation.step.line}.`;
  const fix = 'Move the creation above its first use. If the object exists already, draw a plain call in its place.';
  return objection(use.step, lifeline.className, message, fix);
}

function creationDrawnAsCall(
  lifeline: Lifeline,
  history: readonly Moment[],
  offered?: Repertoire,
): Objection | undefined {
  const name = lifeline.className;
  const first = history.find(isMessageMoment);
  if (first?.step.kind !== 'call' || first.step.from === lifeline.id || !announcesCreation(first.step, name))
    return undefined;
  // A factory or a repository has an ordinary operation of that name.
  const mayBeFactory = offered?.isComplete ? offered.operations.has('create') : CREATE_SOMETHING.test(first.step.label);
  if (first.step.operation === 'create' && mayBeFactory) return undefined;
  const message = `"${first.step.label}" is drawn as a call to an existing object, but it creates ${name}.`;
  return objection(
    first.step,
    name,
    message,
    `Put "create ${lifeline.id}" on the line above, so that its box starts at this arrow.`,
  );
}

function creationsOf({ id }: Lifeline, history: readonly Moment[]): Moment<Message>[] {
  return history.filter(isMessageMoment).filter(({ step }) => step.kind === 'create' && step.to === id);
}
