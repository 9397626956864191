import type { State, StateDiagram } from '../../model/state-diagram.js';
import { StateGraph } from '../design/state-graph.js';
import { objection, type Rule } from '../rule.js';

export const unreachableState: Rule = {
  name: 'unreachable-state',
  severity: 'warning',
  why: 'An object can never be in a state that no transition leads to.',
  check: ({ machines }) =>
    machines.flatMap(cutOffStates).map((state) => {
      const message = `No path leads from the initial state to "${state.name}".`;
      return objection(
        state,
        state.name,
        message,
        'Draw the transition that leads to it. Remove the state only if no object is ever in it.',
      );
    }),
};

/** One state for each missing arrow: those that lie beyond it will be reached once it is. */
function cutOffStates(machine: StateDiagram): State[] {
  const graph = new StateGraph(machine);
  if (graph.starts.length === 0) return [];
  const reached = graph.statesReachedFrom(graph.starts);
  const targets = new Set(machine.transitions.filter(({ from, to }) => from !== to).map(({ to }) => to));
  const arrowsInto = ({ name }: State): number => (targets.has(name) ? 1 : 0);
  const candidates = machine.states.filter(({ pseudo }) => !pseudo || pseudo === 'choice');
  const cutOff: State[] = [];
  for (const state of candidates.toSorted((a, b) => arrowsInto(a) - arrowsInto(b))) {
    if (reached.has(state.name)) continue;
    cutOff.push(state);
    for (const name of graph.statesReachedFrom([state.name], reached)) reached.add(name);
  }
  return cutOff;
}
