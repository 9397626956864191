import { groupsOf } from '../../model/lists.js';
import { placeOf } from '../../model/place.js';
import { type StateDiagram, TERMINAL, type Transition } from '../../model/state-diagram.js';
import { objection, type Objection, type Rule } from '../rule.js';

const SPACE = /\s+/g;
const ONE_WORD = /^[\p{L}\p{N}_]+$/u;
const BETWEEN_EVENTS = /,|\|+| or /;

const GUARD_EACH =
  'Give each arrow a guard that rules out the other, such as [count < 3] and [else]. Remove an arrow only if it never happens.';
/** UML allows one arrow from an initial state, with no event or guard. */
const ADD_A_CHOICE =
  'Keep one arrow from [*]. If an object can start in either state, lead that arrow to "state start <<choice>>", and draw an arrow with a guard from there to each.';

export const ambiguousTransition: Rule = {
  name: 'ambiguous-transition',
  severity: 'error',
  why: 'An object is in one state at a time, so one event must lead to one next state.',
  check: ({ machines }) =>
    machines.flatMap((machine) =>
      groupsOf(decisiveTransitions(machine).flatMap(oneForEachEvent), triggerOf).flatMap(([first, ...others]) => {
        const rival = others.find(({ to }) => to !== first.to);
        return rival ? ambiguity(first, rival) : [];
      }),
    ),
};

/**
 * The transitions that claim to settle what comes next. An unlabelled arrow between states is only a sketch, and
 * all the arrows from a fork, or from the initial states of regions that lie side by side, are taken at once.
 */
function decisiveTransitions({ states, transitions }: StateDiagram): Transition[] {
  const pseudos = new Map(states.map(({ name, pseudo }) => [name, pseudo]));
  return transitions.filter(({ from, event, guard, within }) => {
    if (from === TERMINAL) return within === undefined;
    return pseudos.get(from) === 'choice' || (pseudos.get(from) !== 'fork' && Boolean(event || guard));
  });
}

/** `push, slam` is two events that lead the same way. `hit, lives > 0` is one, with a condition in words. */
function oneForEachEvent(transition: Transition): Transition[] {
  const events = transition.event.split(BETWEEN_EVENTS).map((event) => event.trim());
  return events.every((event) => ONE_WORD.test(event))
    ? events.map((event) => ({ ...transition, event }))
    : [transition];
}

function triggerOf({ from, event, arguments: values = '', guard = '' }: Transition): string {
  return JSON.stringify([
    from,
    event.toLowerCase().replace(SPACE, ''),
    values.replace(SPACE, ''),
    guard.replace(SPACE, ''),
  ]);
}

function ambiguity(first: Transition, rival: Transition): Objection {
  const { from, event, guard } = rival;
  const origin = from === TERMINAL ? 'the initial state' : `"${from}"`;
  const cause = event ? `the event ${event} leads` : 'arrows lead';
  const condition = guard ? `under the same guard, [${guard}]` : 'with no guard to choose between them';
  const ending = from === TERMINAL ? 'but UML allows only one' : condition;
  const message = `From ${origin}, ${cause} to both "${first.to}" and "${rival.to}", ${ending}.`;
  const fix = from === TERMINAL ? ADD_A_CHOICE : GUARD_EACH;
  const evidence = [first, rival].map((arrow) => ({
    ...placeOf(arrow),
    label: 'design',
    text: `${from} --> ${arrow.to}`,
  }));
  return { ...objection(rival, from, message, fix), evidence };
}
