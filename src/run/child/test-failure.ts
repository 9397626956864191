import { stripVTControlCharacters } from 'node:util';
import type { RawTestFailure } from './events.js';
import type { Origins } from './origins.js';

/** An error as Vitest keeps it: a copy, with the values of an assertion turned into text. */
export interface KeptError {
  readonly name?: string;
  readonly message?: string;
  readonly expected?: unknown;
  readonly actual?: unknown;
  readonly cause?: unknown;
}

const MOST_CHARACTERS = 4000;
const PROPERTY_FAILURE = 'Property failed after';
const COUNTEREXAMPLE = /^Counterexample: .*/m;

/** What a test's error says, without the runner's dressing. */
export function testFailureOf(error: KeptError, origins: Origins): RawTestFailure {
  const { name = 'Error', message = '', expected, actual, cause } = error;
  if (message.startsWith(PROPERTY_FAILURE)) {
    const inner = testFailureOf(cause ?? { name: 'AssertionError', message: 'A property does not hold.' }, origins);
    return { ...inner, message: plain(`${inner.message}\n${COUNTEREXAMPLE.exec(message)?.[0] ?? ''}`.trim()) };
  }
  const location = origins.ofMessage(message) ?? origins.latest ?? 0;
  const hasValues = typeof expected === 'string' && typeof actual === 'string' && expected !== actual;
  if (!hasValues && !name.startsWith('AssertionError'))
    return { kind: 'threw', message: plain(`${name}: ${message}`), location };
  return {
    kind: 'assertion',
    message: plain(message),
    location,
    ...(hasValues && { expected: plain(expected), actual: plain(actual) }),
  };
}

function plain(text: string): string {
  return stripVTControlCharacters(text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}…` : text);
}
