import { types } from 'node:util';
import { classesOf, classNameOf, factsOf, fieldsOf, isObject } from './classes.js';
import type { StateValue } from './events.js';

export type Reader = (object: object) => unknown;

export interface StateSource {
  readonly read: Reader;
  /** The words that lead to the state: the member's name, or those in the reader's source. */
  readonly words: readonly string[];
}

const MOST_CHARACTERS = 80;
const WORD = /[#\p{ID_Start}_$][\p{ID_Continue}$]*/gu;
const STATE_KEYS: readonly string[] = ['state', '_state'];

/** The state readers of all scripts. */
export class StateReaders {
  private readonly byClass = new Map<string, StateSource & { readonly rank: number }>();

  /** @param getters The classes whose `state` getter may be run. A getter may change things, so no other is. */
  constructor(private readonly getters: readonly string[] | 'all') {}

  /** Where two scripts have a reader for one class, the one of higher rank wins. */
  add(readers: Readonly<Record<string, Reader>>, rank: number): void {
    for (const [className, read] of Object.entries(readers)) {
      const words = [...new Set(String(read).match(WORD))];
      if (rank >= (this.byClass.get(className)?.rank ?? 0)) this.byClass.set(className, { read, words, rank });
    }
  }

  /** The reader for the object's class or nearest superclass, or else its `state` member. */
  sourceFor(object: object): StateSource | undefined {
    if (typeof object === 'function') return undefined;
    const classes = classesOf(object);
    const reader = classes.map((type) => this.byClass.get(classNameOf(type))).find((source) => source);
    if (reader || types.isProxy(object)) return reader;
    const { getters } = this;
    const mayRun = getters === 'all' || classes.some((type) => getters.includes(classNameOf(type)));
    const key = STATE_KEYS.find((each) => each in object);
    if (key)
      return mayRun || !isGetter(object, key) ? { read: (each) => Reflect.get(each, key), words: [key] } : undefined;
    const read = factsOf(classes)
      .map((facts) => facts.fields['#state'] ?? (mayRun ? facts.getters['#state'] : undefined))
      .find((found) => found);
    if (read) return { read, words: ['#state'] };
    // A literal may keep hold of its factory's variable.
    return fieldsOf(object).has('state')
      ? { read: (each) => fieldsOf(each).get('state'), words: ['state'] }
      : undefined;
  }
}

/** The state that a value stands for. An object, as in the State pattern, goes by its name or its class's. */
export function stateValueOf(value: unknown, { words }: StateSource): StateValue | undefined {
  if (typeof value === 'number') return Number.isFinite(value) ? { number: value, words } : String(value);
  if (value === undefined || value === null || value === '') return 'none';
  if (typeof value === 'symbol') return value.description;
  if (!isObject(value)) return String(value).slice(0, MOST_CHARACTERS);
  if (typeof value === 'function' || types.isProxy(value)) return undefined;
  const [[type], name] = [classesOf(value), fieldsOf(value).get('name')];
  if (typeof name === 'string' && name !== '') return name;
  return type && factsOf(classesOf(value)).length > 0 ? classNameOf(type) : undefined;
}

function isGetter(object: object | null, key: string): boolean {
  const member = object && Object.getOwnPropertyDescriptor(object, key);
  return member ? member.get !== undefined : object !== null && isGetter(Object.getPrototypeOf(object), key);
}
