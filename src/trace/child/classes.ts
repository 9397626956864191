// What can be learnt of the user's objects without running any of the user's code.
import { types } from 'node:util';
import type { Spot } from '../instrument/catalogue.js';

type PrivateReaders = Readonly<Record<string, (object: object) => unknown>>;

/** What a class of the code under study says of itself as it is defined. */
export interface ClassFacts {
  readonly spot: Spot;
  readonly name: string;
  readonly fields: PrivateReaders;
  readonly getters: PrivateReaders;
}

const NAME_FIELDS = ['name', '#name', '_name'];
const declared = new WeakMap<object, ClassFacts>();
const lineages = new WeakMap<object, object[]>();

export function declareClass(type: object, facts: ClassFacts): void {
  declared.set(type, facts);
}

export function isObject(value: unknown): value is object {
  return (typeof value === 'object' && value !== null) || typeof value === 'function';
}

/** A class and its superclasses, nearest first. */
export function lineageOf(type: unknown): object[] {
  if (typeof type !== 'function' || type === Object || type === Function.prototype) return [];
  const lineage = lineages.get(type) ?? [type, ...lineageOf(Object.getPrototypeOf(type))];
  lineages.set(type, lineage);
  return lineage;
}

/** An object's class and its superclasses. A class, as the receiver of static calls, stands for itself. */
export function classesOf(object: object): object[] {
  if (typeof object === 'function') return lineageOf(object);
  const prototype: object | null = Object.getPrototypeOf(object);
  return prototype ? lineageOf(plainField(prototype, 'constructor')) : [];
}

/** Those of the classes that belong to the code under study. */
export function factsOf(classes: readonly object[]): ClassFacts[] {
  return classes.map((type) => declared.get(type)).filter((facts) => facts !== undefined);
}

/** Where a class, or else its nearest superclass, is declared in the code under study. */
export function classSpotOf(type: object): Spot | undefined {
  return (declared.get(type) ?? factsOf(lineageOf(type))[0])?.spot;
}

export function classNameOf(type: object): string {
  const name = declared.get(type)?.name;
  const given = name === undefined || name === 'Anonymous' ? plainField(type, 'name') : name;
  return typeof given === 'string' && given ? given : 'Anonymous';
}

/** An object's own field. A getter or a proxy would run the user's code, and so gives nothing. */
export function plainField(object: object, key: string): unknown {
  return types.isProxy(object) ? undefined : Object.getOwnPropertyDescriptor(object, key)?.value;
}

/** An object's fields, `#private` ones too. */
export function fieldsOf(object: object): [string, unknown][] {
  if (types.isProxy(object)) return [];
  const descriptors = Object.entries(Object.getOwnPropertyDescriptors(object));
  const open = descriptors.filter(([, field]) => field.enumerable && 'value' in field);
  const hidden = factsOf(classesOf(object)).flatMap(({ fields }) => Object.entries(fields));
  return [
    ...open.map(([key, { value }]): [string, unknown] => [key, value]),
    ...hidden.flatMap(([key, read]) => tryToRead(read, object).map((value): [string, unknown] => [key, value])),
  ];
}

/** An object's `name` field, when that holds text. */
export function nameOf(object: object): string | undefined {
  if (typeof object === 'function' || types.isProxy(object) || types.isNativeError(object)) return undefined;
  for (const key of NAME_FIELDS) {
    const name = key.startsWith('#') ? privateField(object, key) : plainField(object, key);
    if (typeof name === 'string' && name) return name;
  }
  return undefined;
}

function privateField(object: object, key: string): unknown {
  const read = factsOf(classesOf(object)).find(({ fields }) => key in fields)?.fields[key];
  return read && tryToRead(read, object)[0];
}

/** Reading a `#private` field throws until its initialiser has run. */
function tryToRead(read: (object: object) => unknown, object: object): [unknown] | [] {
  try {
    return [read(object)];
  } catch {
    return [];
  }
}
