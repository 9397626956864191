// The code under test shares a thread with the tests that judge it. This keeps it from redefining what they mean.
import { chai, expect } from 'vitest';

const MATCHERS = Symbol.for('$$jest-matchers-object');

export function lockVerdicts(): void {
  // Vitest defines some matchers again for each test. So a new definition is passed over, and not refused.
  const { prototype } = chai.Assertion;
  for (const [name, described] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    const { value, get = (): unknown => value, set = (): void => undefined } = described;
    Object.defineProperty(prototype, name, { get, set, configurable: false });
  }

  // The tests may add a way to tell what is equal, through `expect`, which the code cannot import.
  const shared = Object.getOwnPropertyDescriptor(globalThis, MATCHERS);
  let customEqualityTesters: readonly unknown[] = Object.freeze([]);
  const get = (): object => ({ ...shared?.get?.(), customEqualityTesters });
  Object.defineProperty(globalThis, MATCHERS, { get, configurable: false });
  expect.addEqualityTesters = (more) =>
    void (customEqualityTesters = Object.freeze([...customEqualityTesters, ...more]));

  // Matchers lean on the language's own functions, as `toBe` does on `Object.is`.
  for (const owner of [Object, Array, Array.prototype, String.prototype, JSON, Reflect]) {
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
      if (typeof value === 'function' && name !== 'constructor')
        Object.defineProperty(owner, name, { writable: false, configurable: false });
    }
  }
}
