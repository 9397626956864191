import type { EventOf, StateValue } from '../child/events.js';
import type { Catalogue, Spot } from '../instrument/catalogue.js';

/** Gives a numeric state the name that its enum has for it. */
export class StateNames {
  private readonly known = new Map<string, EventOf<'enum'> | undefined>();

  constructor(
    private readonly catalogue: Catalogue,
    private readonly enums: readonly EventOf<'enum'>[],
  ) {}

  /** @param classes The object's class and superclasses. */
  nameOf(state: StateValue, classes: readonly Spot[]): string {
    if (typeof state === 'string') return state;
    const key = JSON.stringify([classes, state.words]);
    if (!this.known.has(key)) this.known.set(key, this.enumBehind(state.words, classes));
    return this.known.get(key)?.names[state.number] ?? String(state.number);
  }

  /** Follows the words from member to member, nearest first, until one of them is an enum. */
  private enumBehind(words: readonly string[], classes: readonly Spot[]): EventOf<'enum'> | undefined {
    const lineage = classes.map((spot) => this.catalogue.class(spot));
    const reached = new Set(words);
    for (const word of reached) {
      const namesakes = this.enums.filter(({ spot }) => this.catalogue.enum(spot).enumName === word);
      const local = namesakes.find(({ spot }) => lineage.some(({ file }) => file === this.catalogue.enum(spot).file));
      if (namesakes.length > 0) return local ?? namesakes[0];
      for (const next of lineage.flatMap(({ mentions }) => mentions.get(word) ?? [])) reached.add(next);
    }
    return undefined;
  }
}
