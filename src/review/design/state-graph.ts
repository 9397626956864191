import { groupBy, reachableFrom } from '../../model/lists.js';
import { type State, type StateDiagram, TERMINAL, type Transition } from '../../model/state-diagram.js';

/** The ways through a state diagram, composite states included. */
export class StateGraph {
  private readonly byName: ReadonlyMap<string, State>;
  private readonly children: ReadonlyMap<string | undefined, readonly State[]>;
  private readonly initials: ReadonlyMap<string | undefined, readonly Transition[]>;
  private readonly exits: ReadonlyMap<string, readonly Transition[]>;

  constructor({ states, transitions }: StateDiagram) {
    this.byName = new Map(states.map((state) => [state.name, state]));
    this.children = groupBy(states, ({ parent }) => parent);
    this.exits = groupBy(transitions, ({ from }) => from);
    this.initials = groupBy(this.exits.get(TERMINAL) ?? [], ({ within }) => within);
  }

  /** Where an object starts. A diagram that is all one composite state starts in that. */
  get starts(): string[] {
    const outermost = this.children.get(undefined) ?? [];
    const drawn = (this.initials.get(undefined) ?? []).map(({ to }) => to);
    const isOneComposite = outermost.length === 1 && outermost.every(({ name }) => this.initials.has(name));
    return drawn.length === 0 && isOneComposite ? outermost.map(({ name }) => name) : drawn;
  }

  /** Whether an object moves between states inside this one, and nothing says which of them comes first. */
  lacksInitialState(name: string): boolean {
    const inner = this.substatesOf(name);
    return inner.length > 1 && inner.some((state) => this.exits.has(state.name)) && !this.initials.has(name);
  }

  /** Every state that an object can come to be in from these, apart from those that are already `known`. */
  statesReachedFrom(names: readonly string[], known: ReadonlySet<string> = new Set()): Set<string> {
    const reached = new Set<string>();
    const arrivals = new Set(names);
    for (const name of arrivals) {
      if (name === TERMINAL || known.has(name)) continue;
      // To be in a state is to be in each composite around it, and to have their transitions too.
      const entered = this.withParents(name).filter((state) => !reached.has(state) && !known.has(state));
      const targets = entered.flatMap((state) => this.exits.get(state) ?? []).map(({ to }) => to);
      for (const state of entered) reached.add(state);
      for (const next of [...this.entriesOf(name), ...targets, ...entered.flatMap((state) => this.regionsOf(state))]) {
        arrivals.add(next);
      }
    }
    return reached;
  }

  /** A composite with several initial states has regions side by side, and to enter one is to enter all. */
  private regionsOf(name: string): string[] {
    const initials = this.initials.get(name) ?? [];
    return initials.length > 1 ? initials.map(({ to }) => to) : [];
  }

  private entriesOf(name: string): string[] {
    const state = this.byName.get(name);
    if (state?.pseudo === 'history' && state.parent) return [state.parent];
    // With no initial state inside, any of them may be meant. Another rule asks which.
    return this.initials.get(name)?.map(({ to }) => to) ?? this.substatesOf(name).map((child) => child.name);
  }

  private substatesOf(name: string): State[] {
    return (this.children.get(name) ?? []).filter(({ pseudo }) => !pseudo);
  }

  private withParents(name: string): string[] {
    return [...reachableFrom([name], (child) => [this.byName.get(child)?.parent ?? child])];
  }
}
