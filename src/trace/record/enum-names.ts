import type { Fields } from '../../model/run.js';
import type { EventOf, StateValue } from '../child/events.js';
import type { Catalogue, Spot } from '../instrument/catalogue.js';

const NUMBER = String.raw`-?\d+(?:\.\d+)?`;
const EACH_NUMBER = new RegExp(NUMBER, 'g');
const NUMBER_OR_LIST = new RegExp(String.raw`^(?:${NUMBER}|\[${NUMBER}(?:, ${NUMBER})*\])$`);

/** Gives a number the name that its enum has for it. */
export class EnumNames {
  private readonly known = new Map<string, EventOf<'enum'> | undefined>();

  constructor(
    private readonly catalogue: Catalogue,
    private readonly enums: readonly EventOf<'enum'>[],
  ) {}

  /** @param classes The object's class and superclasses. */
  ofState(state: StateValue, classes: readonly Spot[]): string {
    if (typeof state === 'string') return state;
    const key = JSON.stringify([classes, state.words]);
    if (!this.known.has(key)) this.known.set(key, this.enumBehind(state.words, classes));
    return this.known.get(key)?.names[state.number] ?? String(state.number);
  }

  /** The text of a value, which is declared in `file` to be of this type. */
  ofValue(text: string, typeName: string | undefined, file: string): string {
    const found = typeName !== undefined && NUMBER_OR_LIST.test(text) && this.enumNamed(typeName, [file]);
    return found ? text.replace(EACH_NUMBER, (number) => found.names[Number(number)] ?? number) : text;
  }

  /** @param classes The object's class and superclasses. */
  ofFields(fields: Fields, classes: readonly Spot[]): Fields {
    const lineage = classes.map((spot) => this.catalogue.class(spot));
    const named = Object.entries(fields).map(([name, text]) => {
      const owner = lineage.find(({ fieldTypes }) => fieldTypes.has(name));
      return [name, owner ? this.ofValue(text, owner.fieldTypes.get(name), owner.file) : text];
    });
    return Object.fromEntries(named);
  }

  /** Of several with one name, the one in these files. */
  private enumNamed(name: string, files: readonly string[]): EventOf<'enum'> | undefined {
    const namesakes = this.enums.filter(({ spot }) => this.catalogue.enum(spot).enumName === name);
    return namesakes.find(({ spot }) => files.includes(this.catalogue.enum(spot).file)) ?? namesakes[0];
  }

  /** Follows the words from member to member, nearest first, until one of them is an enum. */
  private enumBehind(words: readonly string[], classes: readonly Spot[]): EventOf<'enum'> | undefined {
    const lineage = classes.map((spot) => this.catalogue.class(spot));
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
