import type { Element, Mark } from '../../model/element.js';
import { distinctBy } from '../../model/group-by.js';
import { looseName } from '../../model/names.js';
import { placeOf } from '../../model/place.js';
import { TERMINAL, type State, type StateDiagram, type Transition } from '../../model/state-diagram.js';
import type { Machine } from './machine.js';
import type { ObservedTransition } from './subject.js';

/** The drawn diagram with its marks, and with the steps and states that happened and are not drawn. */
export function markStates(
  design: StateDiagram,
  machine: Machine,
  marks: ReadonlyMap<Element, Mark>,
  undrawn: readonly ObservedTransition[],
): StateDiagram {
  const mark: Mark = { verdict: 'only-in-code' };
  const withMark = <T extends Element>(element: T): T =>
    marks.has(element) ? { ...element, mark: marks.get(element) } : element;
  const drawnName = (name: string): string => machine.stateNamed(name)?.name ?? name;
  const arrows = undrawn.map((step): Transition => ({
    ...placeOf(step),
    from: drawnName(step.from),
    to: drawnName(step.to),
    event: step.event,
    mark,
  }));
  const ends = arrows.flatMap((arrow) =>
    [arrow.from, arrow.to].map((name): State => ({ ...placeOf(arrow), name, mark })),
  );
  const newStates = distinctBy(
    ends.filter(({ name }) => name !== TERMINAL && !machine.stateNamed(name)),
    ({ name }) => looseName(name),
  );
  return {
    ...design,
    states: [...design.states.map(withMark), ...newStates],
    transitions: [...design.transitions.map(withMark), ...arrows],
  };
}
