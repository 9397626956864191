import { bareName, looseName, writes } from '../../model/names.js';
import type { StateStep } from '../../model/run.js';
import { type State, type StateDiagram, TERMINAL, type Transition } from '../../model/state-diagram.js';

const BETWEEN_EVENTS = /\s*(?:,|\||\n|\\n|\bor\b)\s*/;
const ARGUMENTS = /\(.*?\)/g;
const RECEIVER = /^\S+\.(?=\S)/;

/** One event of one arrow. An arrow that lists several events claims each of them. */
export interface Trigger {
  readonly arrow: Transition;
  /** Empty for an arrow that does not say. */
  readonly event: string;
}

/** One way in which the drawing lets an object go from a state to the next, through any choices and composites. */
export interface Path {
  readonly triggers: readonly [Trigger, ...Trigger[]];
  readonly from: string;
  /** A composite state stands for any state inside it. */
  readonly to: string;
  readonly event: string;
}

/** A state diagram, as the moves that it allows. */
export class Machine {
  readonly triggers: readonly Trigger[];
  readonly paths: readonly Path[];
  private readonly states: ReadonlyMap<string, State>;

  constructor({ states, transitions }: StateDiagram) {
    this.states = new Map(states.map((state) => [looseName(state.name), state]));
    this.triggers = transitions.flatMap((arrow) => eventsOf(arrow).map((event) => ({ arrow, event })));
    this.paths = this.triggers
      .filter(({ arrow }) => (arrow.from === TERMINAL ? !arrow.within : !this.stateNamed(arrow.from)?.pseudo))
      .flatMap((trigger) => this.follow([trigger]));
  }

  stateNamed(name: string): State | undefined {
    return this.states.get(looseName(name));
  }

  /** Whether an object that is in one state is thereby in a drawn one: the same, or a composite around it. */
  isIn(actual: string, drawn: string): boolean {
    const around = new Set([looseName(actual)]);
    for (const name of around) {
      const parent = this.states.get(name)?.parent;
      if (parent) around.add(looseName(parent));
    }
    return around.has(looseName(drawn));
  }

  private follow(triggers: Path['triggers']): Path[] {
    const [first] = triggers;
    const { arrow } = triggers.at(-1) ?? first;
    const target = this.stateNamed(arrow.to);
    const onward = this.triggers.filter((next) => !triggers.includes(next) && this.continues(arrow, next));
    const longer = onward.flatMap((next) => this.follow([...triggers, next]));
    const event = first.arrow.from === TERMINAL ? '' : (triggers.find((trigger) => trigger.event)?.event ?? '');
    const endingAt = (to: string): Path => ({ triggers, from: first.arrow.from, to, event });
    if (target?.pseudo === 'history') return [...longer, endingAt(target.parent ?? arrow.to)];
    return longer.length > 0 ? longer : [endingAt(arrow.to)];
  }

  /** Whether an object that has taken one arrow goes straight on along another. */
  private continues({ to, within }: Transition, { arrow, event }: Trigger): boolean {
    if (to === TERMINAL) return arrow.from === within && event === '';
    return this.stateNamed(to)?.pseudo ? arrow.from === to : arrow.from === TERMINAL && arrow.within === to;
  }
}

/** Whether a drawn event is the operation that was called. An arrow with no event leaves that open. */
export function isEvent(drawn: string, called: string): boolean {
  return drawn === '' || looseName(drawn) === looseName(called) || writes(drawn, called);
}

export function transitionText({ from, to, event }: Pick<Transition, 'from' | 'to' | 'event'>): string {
  return `${from} --> ${to}${event && ` : ${event}`}`;
}

function eventsOf({ from, event }: Transition): string[] {
  const events = event
    .replace(ARGUMENTS, '')
    .split(BETWEEN_EVENTS)
    .map((each) => bareName(each.trim().replace(RECEIVER, '')))
    .filter(Boolean);
  return from === TERMINAL || events.length === 0 ? [''] : events;
}

export function isChange({ from, to }: Pick<StateStep, 'from' | 'to'>): boolean {
  return looseName(from) !== looseName(to);
}

/** The drawn paths that fit one step, among all those that happened. */
export function pathsFor(step: StateStep, machine: Machine, steps: readonly StateStep[]): Path[] {
  // Code cannot be in the final state, so it has a last state of its own, which the drawing need not name.
  const isEnd = !machine.stateNamed(step.to) && !steps.some((other) => other.from === step.to && isChange(other));
  const arrives = ({ to, event }: Path): boolean =>
    to === TERMINAL ? isEnd && event !== '' : machine.isIn(step.to, to);
  return machine.paths.filter(
    (path) => machine.isIn(step.from, path.from) && isEvent(path.event, step.event) && arrives(path),
  );
}
