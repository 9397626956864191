import { distinctBy } from '../../model/lists.js';
import type { StateDiagram } from '../../model/state-diagram.js';
import { StateGraph } from '../design/state-graph.js';
import { objection, type Objection, type Rule } from '../rule.js';

const ADD_ONE = 'Draw an arrow from [*] to the state that a new object is in.';

export const noInitialState: Rule = {
  name: 'no-initial-state',
  severity: 'warning',
  why: 'Without an initial state, nobody can tell which state a new object is in.',
  check: ({ machines, mistaken }) => [
    ...machines.flatMap((machine) => {
      const graph = new StateGraph(machine);
      return [...inDiagram(machine, graph), ...inComposites(machine, graph)];
    }),
    ...mistaken.map((diagram) => {
      const message = 'This diagram has no initial state, so PlantUML takes it for a sequence diagram.';
      return objection(diagram, diagram.title ?? '', message, ADD_ONE);
    }),
  ],
};

function inDiagram(machine: StateDiagram, graph: StateGraph): Objection[] {
  const [first] = machine.states;
  if (!first || graph.starts.length > 0) return [];

  return [objection(machine, machine.title ?? first.name, 'This state diagram has no initial state.', ADD_ONE)];
}

/** A composite state needs an initial state of its own only when an arrow stops at its border. */
function inComposites({ transitions }: StateDiagram, graph: StateGraph): Objection[] {
  return distinctBy(transitions, ({ to }) => to)
    .filter(({ to }) => graph.lacksInitialState(to))
    .map((entry) => {
      const message = `This arrow enters "${entry.to}", which does not say which of its inner states comes first.`;
      const fix = `Draw an arrow from [*] inside "${entry.to}", or lead this arrow to one of the inner states.`;
      return objection(entry, entry.to, message, fix);
    });
}
