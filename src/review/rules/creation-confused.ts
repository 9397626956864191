import type { Lifeline } from '../../model/sequence-diagram.js';
import { drawsCallAsCreation, drawsCreationAsCall } from '../design/creation.js';
import { repertoires, type Repertoires } from '../design/repertoire.js';
import { areAlternatives, areParallel, isMessageMoment, type Moment } from '../design/timeline.js';
import { objection, type Objection, type Rule } from '../rule.js';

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
