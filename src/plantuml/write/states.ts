import { groupBy } from '../../model/lists.js';
import { type State, type StateDiagram, TERMINAL, type Transition } from '../../model/state-diagram.js';
import { aliasesFor, type AliasOf, declared } from './aliases.js';
import { codePoint, literal } from './escape.js';
import { block, labelled, paragraphs, words } from './layout.js';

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

interface Pair {
  readonly open: string;
  readonly close: string;
  /** Text that may stand inside as it is, since its own pairs are whole and one deep. */
  readonly balanced: RegExp;
}

const PARENTHESES: Pair = { open: '(', close: ')', balanced: /^(?:[^()]|\([^()]*\))*$/ };
/** A bracket at the very start would make `[[`, which opens a hyperlink. */
const BRACKETS: Pair = { open: '[', close: ']', balanced: /^(?!\[)(?:[^[\]]|\[[^[\]]*\])*$/ };

/** The body of a state diagram: its states, one inside another, then its transitions. */
export function stateLines({ states, transitions }: StateDiagram): string[] {
  const aliasOf = aliasesFor(states.map(({ name }) => name));
  const children = groupBy(states, ({ parent }) => parent);
  const ownTransitions = groupBy(transitions, ({ within }) => within);

  const statesIn = (parent: string | undefined): string[] => (children.get(parent) ?? []).flatMap(declaration);
  const transitionsIn = (parent: string | undefined): string[] =>
    (ownTransitions.get(parent) ?? []).map((transition) => transitionLine(transition, aliasOf));
  const declaration = (state: State): string[] => [
    ...block(heading(state, aliasOf), [...statesIn(state.name), ...transitionsIn(state.name)]),
    ...(state.description ? [labelled(aliasOf(state.name), literal(state.description))] : []),
  ];

  return paragraphs([statesIn(undefined), transitionsIn(undefined)]);
}

function heading({ name, pseudo }: State, aliasOf: AliasOf): string {
  const shown = declared(literal(name), aliasOf(name));
  return words('state', shown, pseudo && STEREOTYPES[pseudo]);
}

function transitionLine(transition: Transition, aliasOf: AliasOf): string {
  const { from, to, event, guard, action } = transition;
  const end = (name: string): string => (name === TERMINAL ? name : aliasOf(name));
  const label = words(
    literal(event).replace(TRIGGER_ENDS, codePoint) +
      (transition.arguments ? enclosed(transition.arguments, PARENTHESES) : ''),
    guard && enclosed(guard, BRACKETS),
    action && `/ ${literal(action)}`,
  );
  return labelled(`${end(from)} --> ${end(to)}`, label);
}

function enclosed(text: string, { open, close, balanced }: Pair): string {
  const inside = literal(text);
  return (
    open + (balanced.test(inside) ? inside : inside.replaceAll(open, codePoint).replaceAll(close, codePoint)) + close
  );
}
