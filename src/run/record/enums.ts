import type { Call, RunObject } from '../../model/run.js';
import type { EventOf, StateValue } from '../child/events.js';
import type { BodyEntry, Catalogue, LocationId } from '../instrument/catalogue.js';

/** At run time a numeric enum is a bare number. This finds the enum that has a name for it. */
export class Enums {
  private readonly known = new Map<string, EventOf<'enum'> | undefined>();

  constructor(
    private readonly catalogue: Catalogue,
    private readonly enums: readonly EventOf<'enum'>[],
  ) {}

  /** @param classes The object's class and superclasses. */
  ofState(state: StateValue, classes: readonly LocationId[]): string {
    if (typeof state === 'string') return state;
    const key = JSON.stringify([classes, state.words]);
    if (!this.known.has(key)) this.known.set(key, this.enumBehind(state.words, classes));
    return this.known.get(key)?.names[state.number] ?? String(state.number);
  }

  ofBody({ parameterTypes, resultType, file }: BodyEntry): Call['enums'] {
    if (this.enums.length === 0) return undefined;
    const [result, ...parameters] = [resultType, ...parameterTypes].map((type) => this.enumNamed(type, [file])?.names);
    return { parameters, result };
  }

  /** @param classes The object's class and superclasses. */
  ofFields(classes: readonly LocationId[]): RunObject['enums'] {
    if (this.enums.length === 0) return undefined;
    const lineage = classes.toReversed().map((location) => this.catalogue.class(location));
    return Object.fromEntries(
      lineage.flatMap(({ fieldTypes, file }) =>
        [...fieldTypes].map(([name, type]) => [name, this.enumNamed(type, [file])?.names]),
      ),
    );
  }

  /** Of several with one name, the one in these files. */
  private enumNamed(name: string | undefined, files: readonly string[]): EventOf<'enum'> | undefined {
    const namesakes = this.enums.filter(({ location }) => this.catalogue.enum(location).enumName === name);
    return namesakes.find(({ location }) => files.includes(this.catalogue.enum(location).file)) ?? namesakes[0];
  }

  /** Follows the words from member to member, nearest first, until one of them is an enum. */
  private enumBehind(words: readonly string[], classes: readonly LocationId[]): EventOf<'enum'> | undefined {
    const lineage = classes.map((location) => this.catalogue.class(location));
    const files = lineage.map(({ file }) => file);
    const reached = new Set(words);
    for (const word of reached) {
      const found = this.enumNamed(word, files);
      if (found) return found;
      for (const next of lineage.flatMap(({ mentions }) => mentions.get(word) ?? [])) reached.add(next);
    }
    return undefined;
  }
}
