// The code under test shares a process with the tests that judge it. This keeps it from redefining what they mean.
import { chai } from 'vitest';

const MATCHERS = Symbol.for('$$jest-matchers-object');

/** Vitest defines some matchers again for each test. So a new definition is passed over, and not refused. */
export function lockMatchers(): void {
  const { prototype } = chai.Assertion;
  for (const [name, described] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    const { value, get = (): unknown => value, set = (): void => undefined } = described;
    Object.defineProperty(prototype, name, { get, set, configurable: false });
  }
}

/** Matchers lean on the language's own functions, as `toBe` does on `Object.is`, and on a list of equality testers. */
export function lockEquality(): void {
  Object.freeze(Reflect.get(globalThis, MATCHERS).customEqualityTesters);
  for (const owner of [Object, Array, Array.prototype, String.prototype, JSON, Reflect]) {
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
      if (typeof value === 'function' && name !== 'constructor')
        Object.defineProperty(owner, name, { writable: false, configurable: false });
    }
  }
}
