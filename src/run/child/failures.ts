import { types } from 'node:util';
import { objectText, primitiveText } from '../../model/value-text.js';
import type { Value } from '../../model/value.js';
import { shortened } from '../../model/words.js';
import { classesOf, classNameOf, isObject, plainField } from './classes.js';
import type { RawFailure } from './events.js';
import type { Probe } from './probe.js';

const STACK_OVERFLOW = 'Maximum call stack size exceeded';
const MOST_MESSAGE_CHARACTERS = 500;

/** Tells of each error that nothing catches. One that the program's own handler takes is no failure, as under Node. */
export function onUncaught(report: (error: unknown) => void): void {
  const isHandled = (event: string): boolean => process.listenerCount(event) > 1;
  process.on('uncaughtException', (error) => isHandled('uncaughtException') || report(error));
  process.on(
    'unhandledRejection',
    (error) => isHandled('unhandledRejection') || process.emit('uncaughtException', error as Error),
  );
}

/** An error that nothing caught, at the line that it came from. */
export function thrown(error: unknown, probe: Probe): RawFailure {
  const text = describe(error);
  const message = text.includes(STACK_OVERFLOW) ? `${text}: the calls here never stop calling each other.` : text;
  return { kind: 'threw', message, location: probe.origins.of(error) ?? probe.location };
}

export function exited(code: unknown, probe: Probe): RawFailure {
  return { kind: 'exited', message: `The code called process.exit(${String(code ?? 0)}).`, location: probe.location };
}

export function neverSettles(probe: Probe): RawFailure {
  return { kind: 'timed-out', message: 'The code waits for a promise that never settles.', location: probe.location };
}

/** A value in the message of a failure: `RangeError: too many`, `an Order`, `"no"`. */
export function describe(value: unknown): string {
  if (!isObject(value)) return primitiveText(value as Value);
  const className = classNameOf(classesOf(value)[0] ?? Object);
  if (!types.isNativeError(value)) return objectText(className);
  const message = plainField(value, 'message');
  return className + (typeof message === 'string' && message ? `: ${shortened(message, MOST_MESSAGE_CHARACTERS)}` : '');
}
