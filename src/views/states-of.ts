import { InputError } from '../model/input-error.js';
import { groupBy } from '../model/lists.js';
import { looseName } from '../model/names.js';
import { placeOf } from '../model/place.js';
import {
  allCalls,
  instancesIn,
  isA,
  isInstance,
  type Run,
  type RunObject,
  type StateStep,
  type UnreadableState,
} from '../model/run.js';
import { type State, type StateDiagram, TERMINAL, type Transition } from '../model/state-diagram.js';
import { firstEventIn, isImmutable, type Sighting, withSuccessors } from '../model/successors.js';
import { stopRemark } from './stop-remark.js';

/**
 * The transitions that objects of a class and its subclasses made. Throws InputError when there is none to draw.
 * @param events Operations that are the event of a change inside them, even when another operation calls them.
 */
export function statesOf(runs: readonly Run[], className: string, events: readonly string[] = []): StateDiagram {
  const isSubject = (object?: RunObject): boolean =>
    object !== undefined && isInstance(object) && isA(object, className);
  const subjects = runs.flatMap((run) => run.objects.filter(isSubject));
  const subject = subjects.find((object) => object.className === className) ?? subjects[0];
  if (!subject) throw noObjectError(runs, className);

  const steps = stateStepsOf(runs, className, events);
  const subclasses = new Set(subjects.map((object) => object.className));
  const unreadable = runs.flatMap((run) => run.unreadableStates ?? []).find((each) => subclasses.has(each.className));
  if (steps.length === 0) throw noStateError(className, subject, unreadable);

  const remarks = new Set(runs.flatMap((run) => stopRemark(run) ?? []));
  if (unreadable) remarks.add(`Some steps of ${unreadable.className} may be missing. ${unreadable.message}`);
  return {
    kind: 'state',
    title: `States of ${className}`,
    ...(remarks.size > 0 && { caption: [...remarks].join('\n') }),
    ...subject.declared,
    states: statesIn(steps),
    transitions: transitionsIn(steps),
  };
}

/** Every step of the objects of a class. If they never change, a step to a new successor counts. */
export function stateStepsOf(runs: readonly Run[], className: string, events: readonly string[] = []): StateStep[] {
  const isIts = (object?: RunObject): boolean => object !== undefined && isInstance(object) && isA(object, className);
  const sightings = runs.map((run) => ({ run, steps: run.states.filter(({ object }) => isIts(run.objects[object])) }));
  if (!isImmutable(sightings)) return sightings.flatMap((each) => withInnerEvents(each, events));
  return sightings.flatMap((each) => {
    const start = firstEventIn(each.steps)?.from;
    return withSuccessors(
      each,
      (_step, isNew) => isNew,
      (state) => state === start,
    );
  });
}

function withInnerEvents({ run, steps }: Sighting, events: readonly string[]): StateStep[] {
  const wanted = new Set(events.map(looseName));
  const named = groupBy(
    allCalls(run.calls).filter(({ operation }) => wanted.has(looseName(operation))),
    ({ receiver }) => receiver,
  );
  return steps.flatMap((whole) => {
    const parts = (whole.changes ?? []).map(({ from, to, step }) => {
      const call = named.get(whole.object)?.findLast(({ start, end }) => start < step && step <= end);
      return { ...whole, from, to, ...(call && { call: call.id, event: call.operation, ...placeOf(call) }) };
    });
    return parts.some(({ call }) => call !== whole.call) ? parts : whole;
  });
}

function statesIn(steps: readonly StateStep[]): State[] {
  const states = new Map<string, State>();
  for (const step of steps) {
    for (const name of [step.from, step.to]) {
      if (name !== TERMINAL && !states.has(name)) states.set(name, { name, ...placeOf(step) });
    }
  }
  return [...states.values()];
}

/** An operation that left the state alone is not drawn: every query would be a loop on every state. */
function transitionsIn(steps: readonly StateStep[]): Transition[] {
  const transitions = new Map<string, Transition>();
  for (const { from, to, event, file, line } of steps) {
    const key = JSON.stringify([from, to, event]);
    if (from !== to && !transitions.has(key)) transitions.set(key, { from, to, event, file, line });
  }
  return [...transitions.values()];
}

function noObjectError(runs: readonly Run[], className: string): InputError {
  const seen = new Set(runs.flatMap(instancesIn).map((object) => object.className));
  const stopped = runs.find((run) => stopRemark(run));
  const choices = seen.size > 0 ? `, or name one of: ${[...seen].sort().join(', ')}` : '';
  return new InputError(
    `No run has an object of class ${className}.${stopped ? ` ${stopRemark(stopped)}` : ''}`,
    `Create one in the script${choices}.`,
    stopped?.stubs[0] ?? stopped?.failure ?? runs[0],
  );
}

function noStateError(className: string, subject: RunObject, unreadable?: UnreadableState): InputError {
  if (unreadable) {
    const fix = unreadable.isStub
      ? 'Implement that stub.'
      : 'Make the state member or the reader give the name of a state.';
    return new InputError(`The state of ${className} could not be read. ${unreadable.message}`, fix, unreadable);
  }
  return new InputError(
    `${className} has no state to read.`,
    `Give it a "state" field or getter, or add a reader to the script: export const states = { ${className}: (object) => … };`,
    subject.declared,
  );
}
