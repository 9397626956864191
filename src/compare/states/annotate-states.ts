import type { Annotation, Element } from '../../model/element.js';
import { distinctBy } from '../../model/group-by.js';
import { looseName } from '../../model/names.js';
import { placeOf } from '../../model/place.js';
import { type State, type StateDiagram, TERMINAL, type Transition } from '../../model/state-diagram.js';
import type { Machine } from './machine.js';
import type { ObservedTransition } from './subject.js';

/** The drawn diagram with its annotations, and with the steps and states that happened and are not drawn. */
export function annotateStates(
  design: StateDiagram,
  machine: Machine,
  annotations: ReadonlyMap<Element, Annotation>,
  undrawn: readonly ObservedTransition[],
): StateDiagram {
  const mark: Annotation = { verdict: 'only-in-code' };
  const withAnnotation = <T extends Element>(element: T): T =>
    annotations.has(element) ? { ...element, mark: annotations.get(element) } : element;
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
    states: [...design.states.map(withAnnotation), ...newStates],
    transitions: [...design.transitions.map(withAnnotation), ...arrows],
  };
}
