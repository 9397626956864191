import { TERMINAL, type State, type StateDiagram, type Transition } from '../../model/state-diagram.js';
import { aliasesFor, declared, type AliasOf } from './aliases.js';
import { codePoint, literal } from './escape.js';
import { block, groupedBy, labelled, paragraphs, words } from './layout.js';
import { arrowColour, boxColour, marked } from './marks.js';

const STEREOTYPES: Readonly<Record<NonNullable<State['pseudo']>, string>> = {
  choice: '<<choice>>',
  fork: '<<fork>>',
  join: '<<join>>',
  history: '<<history>>',
  entry: '<<entryPoint>>',
  exit: '<<exitPoint>>',
};

/** In an event's name, these would start its arguments, guard or action. */
const TRIGGER_ENDS = /[([/]/g;

/** The body of a state diagram: its states, one inside another, then its transitions. */
export function stateLines({ states, transitions }: StateDiagram): string[] {
  const aliasOf = aliasesFor(states.map(({ name }) => name));
  const children = groupedBy(states, ({ parent }) => parent);
  const ownTransitions = groupedBy(transitions, ({ within }) => within);

  const statesIn = (parent: string | undefined): string[] => (children.get(parent) ?? []).flatMap(declaration);
  const transitionsIn = (parent: string | undefined): string[] =>
    (ownTransitions.get(parent) ?? []).map((transition) => transitionLine(transition, aliasOf));
  const declaration = (state: State): string[] => [
    ...block(heading(state, aliasOf), [...statesIn(state.name), ...transitionsIn(state.name)]),
    ...(state.description ? [labelled(aliasOf(state.name), literal(state.description))] : []),
  ];

  return paragraphs([statesIn(undefined), transitionsIn(undefined)]);
}

function heading({ name, pseudo, mark }: State, aliasOf: AliasOf): string {
  const shown = declared(marked(literal(name), mark), aliasOf(name));
  return words('state', shown, pseudo && STEREOTYPES[pseudo], boxColour(mark));
}

function transitionLine(transition: Transition, aliasOf: AliasOf): string {
  const { from, to, event, guard, action, mark } = transition;
  const end = (name: string): string => (name === TERMINAL ? name : aliasOf(name));
  const label = words(
    literal(event).replace(TRIGGER_ENDS, codePoint) +
      (transition.arguments ? `(${literal(transition.arguments)})` : ''),
    guard && `[${literal(guard).replace(/^\[/, codePoint)}]`,
    action && `/ ${literal(action)}`,
  );
  return labelled(`${end(from)} -${arrowColour(mark)}-> ${end(to)}`, marked(label, mark));
}
