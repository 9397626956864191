// What can be learnt of the user's objects without running any of the user's code.
import { types } from 'node:util';
import { remembered } from '../../model/lists.js';
import { bareName } from '../../model/names.js';
import type { LocationId } from '../instrument/catalogue.js';

type PrivateReaders = Readonly<Record<string, (object: object) => unknown>>;

/** What a class of the code under study says of itself as it is defined. */
export interface ClassFacts {
  readonly location: LocationId;
  readonly name: string;
  readonly fields: PrivateReaders;
  readonly getters: PrivateReaders;
  /** The mutation that empties its constructor. */
  readonly mutation?: number;
  /** Set for an object literal. */
  readonly operations?: readonly string[];
}

/** What an object literal says of itself as it is made. */
export interface LiteralFacts extends Required<Pick<ClassFacts, 'location' | 'name' | 'operations'>> {
  /** The name of its declared type, which may be empty. */
  readonly type: string;
  readonly captured: PrivateReaders;
}

const declared = new WeakMap<object, ClassFacts>();
const proxyTargets = new WeakMap<object, object>();
const lineages = new WeakMap<object, object[]>();
const literals = new WeakMap<object, { readonly type: object; readonly captured: PrivateReaders }>();
const literalTypes = new Map<string, object>();

export function declareClass(type: object, facts: ClassFacts): void {
  declared.set(type, facts);
}

/** Gives a literal something to stand for its class, and something for its declared type to stand for a superclass. */
export function declareLiteral(
  object: object,
  { location, name, operations, captured, ...rest }: LiteralFacts,
): object {
  const type = remembered(literalTypes, `${location} ${operations}`, () => {
    const own = {};
    declared.set(own, { location, name, operations, fields: {}, getters: {} });
    lineages.set(own, rest.type ? [own, { name: rest.type }] : [own]);
    return own;
  });
  literals.set(object, { type, captured });
  return type;
}

export function declareProxy(proxy: object, target: object): void {
  proxyTargets.set(proxy, target);
}

/** The object behind a proxy that the code has made. Asking the proxy itself would run its traps. */
export function targetOf(object: object): object {
  const target = proxyTargets.get(object);
  return target ? targetOf(target) : object;
}

export function isObject(value: unknown): value is object {
  return (typeof value === 'object' && value !== null) || typeof value === 'function';
}

/** A class and its superclasses, nearest first. */
export function lineageOf(type: unknown): object[] {
  const isClass = typeof type === 'function' && type !== Object && type !== Function.prototype;
  if (!isClass) return lineages.get(type as object) ?? [];
  return remembered(lineages, type, () => [type, ...lineageOf(Object.getPrototypeOf(type))]);
}

/** An object's class and its superclasses. A class, as the receiver of static calls, stands for itself. */
export function classesOf(object: object): object[] {
  if (types.isProxy(object)) return [Proxy];
  if (typeof object === 'function') return lineageOf(object);
  if (literals.has(object)) return lineageOf(literals.get(object)?.type);
  const prototype: object | null = Object.getPrototypeOf(object);
  return prototype ? lineageOf(plainField(prototype, 'constructor')) : [];
}

/** Those of the classes that belong to the code under study. */
export function factsOf(classes: readonly object[]): ClassFacts[] {
  return classes.map((type) => declared.get(type)).filter((facts) => facts !== undefined);
}

/** Where a class, or else its nearest superclass, is declared in the code under study. */
export function classLocationOf(type: object): LocationId | undefined {
  return (declared.get(type) ?? factsOf(lineageOf(type))[0])?.location;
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

/**
 * An object's fields, with its `#private` ones and the variables that a literal keeps hold of. In an object of the code's
 * own, `#total` and `_total` are `total`, unless it has a `total` too.
 */
export function fieldsOf(object: object): Map<string, unknown> {
  const fields = new Map<string, unknown>();
  for (const key of Object.keys(object)) {
    const field = Object.getOwnPropertyDescriptor(object, key);
    if (field && 'value' in field) fields.set(key, field.value);
  }
  if (types.isNativeError(object)) fields.set('message', plainField(object, 'message'));
  const facts = factsOf(classesOf(object));
  if (facts.length === 0) return fields;
  for (const readers of [...facts.map((each) => each.fields), literals.get(object)?.captured ?? {}]) {
    for (const [key, read] of Object.entries(readers)) {
      for (const value of tryToRead(read, object)) fields.set(key, value);
    }
  }
  const named = new Map<string, unknown>();
  for (const [key, value] of fields) {
    const name = bareName(key);
    named.set(fields.has(name) || named.has(name) ? key : name, value);
  }
  return named;
}

/** Reading a `#private` field or a variable throws until its initialiser has run. */
function tryToRead(read: (object: object) => unknown, object: object): [unknown] | [] {
  try {
    return [read(object)];
  } catch {
    return [];
  }
}
