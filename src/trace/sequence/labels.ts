import type { Call, RunObject } from '../../model/run.js';
import { objectText } from '../object-text.js';
import { sharedClass } from './lifelines.js';

const MOST_ARGUMENT_CHARACTERS = 36;
const MOST_CHOICE_CHARACTERS = 16;
const MOST_ERROR_CHARACTERS = 60;

const CLASS = String.raw`[\p{ID_Continue}$]+`;
const NAMED_OBJECT = new RegExp(`^(?<className>${CLASS}) ".*"$`, 'u');
const QUOTED = new RegExp(String.raw`(?:(${CLASS}) )?"((?:[^"\\]|\\.)*)"`, 'gu');
const UNNAMED_OBJECT = new RegExp(`^an? (?<className>${CLASS})$`, 'u');

/** The text on arrows. Each is given the calls of all passes, and shows a value only if it is the same in all. */
export class Labels {
  private readonly samples: ReadonlyMap<string, RunObject>;

  constructor(objects: readonly RunObject[]) {
    this.samples = new Map(objects.map((object) => [object.className, object]));
  }

  ofCall(calls: readonly [Call, ...Call[]]): string {
    const [{ kind, operation, isSuper }] = calls;
    const name = isSuper ? `super.${operation}` : operation;
    if (kind === 'getter') return `get ${name}`;
    return `${kind === 'constructor' ? 'create' : kind === 'setter' ? `set ${name}` : name}(${argumentsText(calls)})`;
  }

  /** Undefined when a reply would tell nothing. */
  ofReply(calls: readonly Call[]): string | undefined {
    const errors = distinct(calls.flatMap(({ threw }) => threw ?? []));
    if (errors.length > 0) return `throws ${errorText(errors)}`;
    if (calls.every(({ result }) => result === undefined)) return undefined;
    const results = distinct(calls.map(({ result = 'undefined' }) => result));
    const choice = results.map(shortValue).join(' or ');
    return results.length === 1 || (results.length === 2 && choice.length <= MOST_CHOICE_CHARACTERS)
      ? choice
      : this.kindOf(results);
  }

  /** What some different values have in common: `a number`, `a Shape`. */
  private kindOf(values: readonly string[]): string {
    const objects = distinct(values.map((value) => classIn(value) ?? '')).map((className) =>
      this.samples.get(className),
    );
    const className = objects.every((object) => object !== undefined) ? sharedClass(objects) : undefined;
    if (className) return objectText(className);
    const kinds = distinct(values.map(plainKindOf));
    return kinds.length <= 2 ? kinds.join(' or ') : 'a value';
  }
}

/** An argument that differs between passes goes by its parameter's name, and so do the longest where room is short. */
function argumentsText(calls: readonly [Call, ...Call[]]): string {
  const [{ parameters = [] }] = calls;
  const count = calls.reduce((most, call) => Math.max(most, call.arguments.length), 0);
  const texts = Array.from({ length: count }, (_, index) => {
    const [value = '', ...others] = distinct(calls.map((call) => call.arguments[index] ?? 'undefined'));
    const name = parameters[index] ?? '…';
    const tellsLittle = UNNAMED_OBJECT.test(value) || value.startsWith('[') || value.startsWith('{');
    const isByName = others.length > 0 || (value === 'a function' && name !== '…');
    return {
      name,
      text: isByName ? name : shortValue(value),
      weight: value.length + (tellsLittle ? MOST_ARGUMENT_CHARACTERS : 0),
    };
  });
  const whole = (): string => texts.map(({ text }) => text).join(', ');
  for (const argument of texts.toSorted((one, other) => other.weight - one.weight)) {
    const isWorthIt = count > 1 && argument.name.length < argument.text.length;
    if (isWorthIt && whole().length > MOST_ARGUMENT_CHARACTERS) argument.text = argument.name;
  }
  return whole();
}

/** A named object goes by its name alone, as on its lifeline. */
function shortValue(value: string): string {
  return value.replace(QUOTED, (whole, className?: string, text = '') => (className ? text : whole));
}

function classIn(value: string): string | undefined {
  return (NAMED_OBJECT.exec(value) ?? UNNAMED_OBJECT.exec(value))?.groups?.className;
}

function plainKindOf(value: string): string {
  if (value.startsWith('"')) return 'a string';
  if (value.startsWith('[')) return 'an array';
  if (value.startsWith('{')) return 'an object';
  if (/^-?\d/.test(value)) return 'a number';
  const className = classIn(value);
  return className ? objectText(className) : value;
}

function errorText(errors: readonly string[]): string {
  const [first = ''] = errors[0]?.split('\n') ?? [];
  if (errors.length === 1)
    return first.length > MOST_ERROR_CHARACTERS ? `${first.slice(0, MOST_ERROR_CHARACTERS - 1)}…` : first;
  const [kind, ...others] = distinct(errors.map((error) => error.split(':')[0]));
  return kind && others.length === 0 ? kind : 'an error';
}

function distinct<Item>(items: readonly Item[]): Item[] {
  return [...new Set(items)];
}
