// An object that never changes has states all the same: an operation that returns its successor is a transition.
import { allCalls, type Call, type Run, type StateChange, type StateStep } from './run.js';
import { TERMINAL } from './state-diagram.js';
import { isReference } from './value.js';

/** The steps that some objects took in one run. */
export interface Sighting {
  readonly run: Run;
  readonly steps: readonly StateStep[];
}

/** Whether none of these objects ever changed its state. */
export function isImmutable(sightings: readonly Sighting[]): boolean {
  return sightings.every(({ steps }) =>
    steps.every(({ from, to, changes }) => from === TERMINAL || (from === to && !changes)),
  );
}

export function firstEventIn(steps: readonly StateStep[]): StateStep | undefined {
  return steps.find(({ from, event }) => from !== TERMINAL && event !== '');
}

/**
 * The same steps, where an operation that returns another of these objects goes to that object's state. What is made on
 * the way is then no new beginning, and the successors on the way are the changes inside that step.
 * @param counts Whether a step to a successor is a transition, since an operation may also make a neighbour, or find one.
 * A successor `isNew` if the operation made it, or if it is a constant that is older than the run.
 * @param isStart Whether a state is where it begins. Constants are all made at once, so being made is no start for them.
 */
export function withSuccessors(
  { run, steps }: Sighting,
  counts: (step: StateStep, isNew: boolean) => boolean,
  isStart: (state: string) => boolean,
): StateStep[] {
  const calls = new Map(allCalls(run.calls).map((call) => [call.id, call]));
  const states = new Map(steps.map(({ object, to }) => [object, to]));
  const births = new Map(steps.flatMap(({ object, from, call }) => (from === TERMINAL ? [[object, call]] : [])));
  const successorOf = ({ receiver, outcome }: Call): number | undefined => {
    const value = outcome?.isThrown ? undefined : outcome?.value;
    return isReference(value) && value.object !== receiver && states.has(value.object) ? value.object : undefined;
  };

  const absorbed = new Set<number>();
  const converted = steps.map((step): StateStep => {
    const call = calls.get(step.call);
    const successor = call && step.from !== TERMINAL && step.event !== '' ? successorOf(call) : undefined;
    if (!call || successor === undefined) return step;
    const moved = { ...step, to: states.get(successor) ?? step.to, successor };
    if (!counts(moved, (births.get(successor) ?? Infinity) > call.id)) return step;

    const inside = allCalls(call.calls);
    for (const { id } of inside) absorbed.add(id);
    const changes: StateChange[] = [];
    let [latest, from] = [step.object, step.from];
    for (const inner of [...inside.sort((a, b) => a.end - b.end), call]) {
      const next = inner === call ? successor : inner.receiver === latest ? successorOf(inner) : undefined;
      const to = states.get(next ?? -1) ?? from;
      if (to !== from) changes.push({ from, to, step: inner.end });
      [latest, from] = [next ?? latest, to];
    }
    return { ...moved, changes };
  });
  const kept = converted.filter(({ call }) => !absorbed.has(call));
  const reached = new Set(kept.map(({ successor }) => successor));
  const first = firstEventIn(kept);
  const isUnborn = first?.successor !== undefined && !births.has(first.object) && isStart(first.from);
  return [
    ...(isUnborn
      ? [{ ...first, from: TERMINAL, to: first.from, event: '', successor: undefined, changes: undefined }]
      : []),
    ...kept.filter(({ object, from, to }) => from !== TERMINAL || !reached.has(object) || isStart(to)),
  ];
}
