import { isObject, plainField } from './classes.js';

/** The globals and their members, as they were at one moment. */
export class ProcessState {
  private readonly parts = partsNow();

  /** Whether code that has run since has left them all alone. */
  isUnchanged(): boolean {
    const now = partsNow();
    return now.length === this.parts.length && now.every((part, index) => Object.is(part, this.parts[index]));
  }
}

function partsNow(): unknown[] {
  // Code that names `process` is the last in its process anyway. Vitest and the probe renew their own globals.
  const isWatched = (key: PropertyKey): boolean => !/^(process$|__vi|__workbook$)/.test(String(key));
  // Node defines these when they are first used, and Vitest uses them in every test.
  void [AbortController, AbortSignal];
  const names = Object.getOwnPropertyNames(globalThis).filter(isWatched);
  const globals = names.map((name) => plainField(globalThis, name)).filter(isObject);
  const owners = [...globals, ...globals.map((each) => plainField(each, 'prototype')).filter(isObject)];
  const membersOf = (owner: object): unknown[] =>
    Reflect.ownKeys(owner)
      .filter(isWatched)
      .flatMap((key) => [key, ...Object.values(Object.getOwnPropertyDescriptor(owner, key) ?? {})]);
  return owners.flatMap((owner) => [Object.isExtensible(owner), ...membersOf(owner)]);
}
