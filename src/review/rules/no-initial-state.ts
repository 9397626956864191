import type { StateDiagram } from '../../model/state-diagram.js';
import { StateGraph } from '../design/state-graph.js';
import { firstOfEach } from '../grouping.js';
import { objection, type Objection, type Rule } from '../rule.js';

export const noInitialState: Rule = {
  name: 'no-initial-state',
  severity: 'warning',
  why: 'Without an initial state, nobody can tell which state a new object is in.',
  check: ({ machines }) =>
    machines.flatMap((machine) => {
      const graph = new StateGraph(machine);
      return [...inDiagram(machine, graph), ...inComposites(machine, graph)];
    }),
};

function inDiagram(machine: StateDiagram, graph: StateGraph): Objection[] {
  const [first] = machine.states;
  if (!first || graph.starts.length > 0) return [];
  const fix = 'Draw an arrow from [*] to the state that a new object is in.';
  return [objection(machine, machine.title ?? first.name, 'This state diagram has no initial state.', fix)];
}

/** A composite state needs an initial state of its own only when an arrow stops at its border. */
function inComposites({ transitions }: StateDiagram, graph: StateGraph): Objection[] {
  return firstOfEach(transitions, ({ to }) => to)
    .filter(({ to }) => graph.lacksInitialState(to))
    .map((entry) => {
      const message = `This arrow enters "${entry.to}", which does not say which of its inner states comes first.`;
      const fix = `Draw an arrow from [*] inside "${entry.to}", or lead this arrow to one of the inner states.`;
      return objection(entry, entry.to, message, fix);
    });
}
