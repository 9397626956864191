import { distinctBy, theOnly } from '../../model/lists.js';
import { looseName, nearestMiss } from '../../model/names.js';
import { type State, TERMINAL } from '../../model/state-diagram.js';
import { isChange, isEvent, type Machine, type Path, pathsFor, type Trigger } from './machine.js';
import { type Episode, episodesOf } from './readings.js';
import { distinctSteps, type ObservedTransition, type Subject } from './subject.js';

/** A drawn path that never happened, and the step that happened in its place. */
export interface Mismatch {
  readonly path: Path;
  readonly step: ObservedTransition;
  readonly differsIn: 'event' | 'target' | 'direction' | 'source';
}

export interface Pairing {
  /** The code's name for each drawn state that has another. */
  readonly renamed: ReadonlyMap<State, string>;
  /** What happened, with the states under their drawn names. */
  readonly steps: readonly ObservedTransition[];
  readonly episodes: readonly Episode[];
  readonly taken: ReadonlySet<Trigger>;
  readonly mismatches: readonly Mismatch[];
  /** The changes of state that nothing drawn accounts for. */
  readonly undrawn: readonly ObservedTransition[];
}

/** Holds what happened against what is drawn. */
export function pairTransitions(machine: Machine, states: readonly State[], { occurrences }: Subject): Pairing {
  const stepsIn = (episodes: readonly Episode[]): ObservedTransition[] =>
    distinctSteps(episodes.flatMap(({ readings }) => readings.flat()));
  const asNamed = episodesOf(occurrences, machine);
  const renamed = renamedStates(machine, states, stepsIn(asNamed));
  const episodes =
    renamed.size === 0
      ? asNamed
      : episodesOf(
          occurrences.map(({ run, steps }) => ({ run, steps: withDrawnNames(steps, renamed) })),
          machine,
        );
  const steps = stepsIn(episodes);
  const taken = new Set(steps.flatMap((step) => pathsFor(step, machine, steps).flatMap(({ triggers }) => triggers)));
  const spare = new Set(steps.filter((step) => pathsFor(step, machine, steps).length === 0));
  const waiting = new Set(
    machine.paths.filter((path) => path.to !== TERMINAL && !path.triggers.every((each) => taken.has(each))),
  );

  const isFrom = (path: Path, step: ObservedTransition): boolean => machine.isIn(step.from, path.from);
  const isTo = (path: Path, step: ObservedTransition): boolean => machine.isIn(step.to, path.to);
  const isOn = (path: Path, step: ObservedTransition): boolean => isEvent(path.event, step.event);
  const guesses: readonly [Mismatch['differsIn'], (path: Path, step: ObservedTransition) => boolean][] = [
    ['event', (path, step) => isFrom(path, step) && isTo(path, step) && isChange(step)],
    [
      'direction',
      (path, step) => machine.isIn(step.to, path.from) && machine.isIn(step.from, path.to) && isOn(path, step),
    ],
    ['target', (path, step) => isFrom(path, step) && isOn(path, step) && isChange(step)],
    [
      'source',
      (path, step) =>
        isTo(path, step) && isOn(path, step) && isChange(step) && (path.from === TERMINAL) === (step.from === TERMINAL),
    ],
  ];
  const mismatches: Mismatch[] = [];
  for (const [differsIn, fits] of guesses) {
    for (const path of waiting) {
      const step = [...spare].find((each) => fits(path, each));
      if (step && spare.delete(step) && waiting.delete(path)) mismatches.push({ path, step, differsIn });
    }
  }
  return { renamed, steps, episodes, taken, mismatches, undrawn: [...spare].filter(isChange) };
}

/** A drawn state that is never seen is an undrawn one under another name, if it is a near miss or has its arrows. */
function renamedStates(
  machine: Machine,
  states: readonly State[],
  steps: readonly ObservedTransition[],
): Map<State, string> {
  const seen = distinctBy(
    steps.flatMap(({ from, to }) => [from, to]),
    looseName,
  ).filter((name) => name !== TERMINAL);
  const unknown = new Set(seen.filter((name) => !machine.stateNamed(name)));
  const unseen = states.filter((state) => !state.pseudo && !seen.some((name) => machine.isIn(name, state.name)));
  const renamed = new Map<State, string>();
  const hasItsArrows = (state: State, name: string): boolean => {
    const trial = withDrawnNames(steps, new Map(renamed).set(state, name));
    return trial.some((step) => step.to === state.name && isChange(step) && pathsFor(step, machine, trial).length > 0);
  };
  const guesses = [
    (state: State) => nearestMiss(state.name, [...unknown], String),
    (state: State) => theOnly([...unknown].filter((name) => hasItsArrows(state, name))),
  ];
  for (const guess of guesses) {
    for (const state of unseen.filter((each) => !renamed.has(each))) {
      const name = guess(state);
      if (name !== undefined && unknown.delete(name)) renamed.set(state, name);
    }
  }
  return renamed;
}

function withDrawnNames(
  steps: readonly ObservedTransition[],
  renamed: ReadonlyMap<State, string>,
): ObservedTransition[] {
  const drawnNames = new Map([...renamed].map(([state, name]) => [looseName(name), state.name]));
  const drawnName = (name: string): string => drawnNames.get(looseName(name)) ?? name;
  const named = <Step extends { from: string; to: string }>(step: Step): Step => ({
    ...step,
    from: drawnName(step.from),
    to: drawnName(step.to),
  });
  return steps.map((step) => ({ ...named(step), changes: step.changes?.map(named) }));
}
