import { types } from 'node:util';
import type { Fields } from '../../model/run.js';
import { objectText } from '../object-text.js';
import { classesOf, classNameOf, classSpotOf, fieldsOf, isObject, nameOf, plainField } from './classes.js';

const MOST_CHARACTERS = 40;
const MOST_ITEMS = 6;
const MOST_FIELDS = 30;
const MOST_MESSAGE_CHARACTERS = 500;

/** A value as short text, the same on every run. It runs none of the user's code: no getter, no `toString`. */
export function describe(value: unknown, isNested = false): string {
  if (typeof value === 'string') return JSON.stringify(shorten(value, MOST_CHARACTERS));
  if (typeof value === 'bigint') return `${shorten(String(value), MOST_CHARACTERS)}n`;
  if (!isObject(value)) return String(value);
  if (types.isProxy(value)) return 'a Proxy';
  if (typeof value === 'function') return classSpotOf(value) ? classNameOf(value) : 'a function';
  if (Array.isArray(value)) return describeArray(value, isNested);
  const [type] = classesOf(value);
  if (!type) return isNested ? '{…}' : describeRecord(value);
  if (type === Map || type === Set)
    return `${objectText(classNameOf(type))} of ${Reflect.get(Object.getPrototypeOf(value), 'size', value)}`;
  return objectText(classNameOf(type), shortNameOf(value));
}

export function shortNameOf(object: object): string | undefined {
  const name = nameOf(object);
  return name && shorten(name, MOST_CHARACTERS);
}

/** `RangeError: too many`, or the value itself when what was thrown is no error. */
export function describeThrown(error: unknown): string {
  if (!types.isNativeError(error)) return describe(error);
  const [type = Error] = classesOf(error);
  const message = plainField(error, 'message');
  const hasMessage = typeof message === 'string' && message !== '';
  return classNameOf(type) + (hasMessage ? `: ${shorten(message, MOST_MESSAGE_CHARACTERS)}` : '');
}

export function describeFields(object: object): Fields {
  const fields = fieldsOf(object).slice(0, MOST_FIELDS);
  return Object.fromEntries(fields.map(([key, value]) => [key, describe(value)]));
}

function describeArray(items: readonly unknown[], isNested: boolean): string {
  if (items.length === 0) return '[]';
  const count = `[${items.length} ${items.length === 1 ? 'item' : 'items'}]`;
  if (isNested || items.length > MOST_ITEMS) return count;
  const texts = Array.from({ length: items.length }, (_, index) => describe(plainField(items, String(index)), true));
  const listed = `[${texts.join(', ')}]`;
  return listed.length > MOST_CHARACTERS ? count : listed;
}

function describeRecord(record: object): string {
  const keys = Object.keys(record);
  if (keys.length > MOST_ITEMS || types.isModuleNamespaceObject(record)) return '{…}';
  const whole = `{${fieldsOf(record)
    .map(([key, value]) => `${key}: ${describe(value, true)}`)
    .join(', ')}}`;
  return [whole, `{${keys.join(', ')}}`].find((text) => text.length <= MOST_CHARACTERS) ?? '{…}';
}

function shorten(text: string, most: number): string {
  // Cutting may split a pair of surrogates, and half a pair is no character.
  return text.length > most ? `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;
}
