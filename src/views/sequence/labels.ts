import type { Call, Run, RunObject } from '../../model/run.js';
import { objectText, ValueText } from '../../model/value-text.js';
import { isReference, type Value } from '../../model/value.js';
import { shortened } from '../../model/words.js';
import { sharedClass } from './lifelines.js';

const MOST_ARGUMENT_CHARACTERS = 36;
const MOST_CHOICE_CHARACTERS = 16;
const MOST_ERROR_CHARACTERS = 60;

/** The text on arrows. Each is given the calls of all passes, and shows a value only if it is the same in all. */
export class Labels {
  private readonly text: ValueText;

  constructor(private readonly run: Run) {
    this.text = new ValueText(run, true);
  }

  ofCall(calls: readonly [Call, ...Call[]]): string {
    const [{ kind, operation, isSuper }] = calls;
    const name = isSuper ? `super.${operation}` : operation;
    if (kind === 'getter') return `get ${name}`;
    return `${kind === 'constructor' ? 'create' : kind === 'setter' ? `set ${name}` : name}(${this.ofArguments(calls)})`;
  }

  /** Undefined when a reply would tell nothing. */
  ofReply(calls: readonly Call[]): string | undefined {
    const errors = distinct(calls.flatMap((call) => this.text.ofThrown(call) ?? []));
    if (errors.length > 0) return `throws ${errorText(errors)}`;
    if (calls.every(({ outcome }) => outcome?.value === undefined)) return undefined;
    const results = distinct(calls.map((call) => this.text.ofResult(call) ?? 'undefined'));
    const choice = results.join(' or ');
    return results.length === 1 || (results.length === 2 && choice.length <= MOST_CHOICE_CHARACTERS)
      ? choice
      : this.kindOf(calls.map(({ outcome }) => outcome?.value));
  }

  /** An argument that differs between passes goes by its parameter's name, and so do the longest where room is short. */
  private ofArguments(calls: readonly [Call, ...Call[]]): string {
    const [{ parameters = [], arguments: first }] = calls;
    const passes = calls.map((call) => this.text.ofArguments(call));
    const count = passes.reduce((most, { length }) => Math.max(most, length), 0);
    const texts = Array.from({ length: count }, (_, index) => {
      const [value = '', ...others] = distinct(passes.map((pass) => pass[index] ?? 'undefined'));
      const [name, object] = [parameters[index] ?? '…', this.objectOf(first[index])];
      const tellsLittle = object !== undefined && object.name === undefined;
      const isByName = others.length > 0 || (object?.kind === 'function' && name !== '…');
      return {
        name,
        text: isByName ? name : value,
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

  /** What some different values have in common: `a number`, `a Shape`. */
  private kindOf(values: readonly Value[]): string {
    const objects = values.map((value) => this.objectOf(value));
    const className = objects.every((object) => object && (!object.kind || object.form))
      ? sharedClass(objects as RunObject[])
      : undefined;
    if (className) return objectText(className);
    const kinds = distinct(values.map((value, index) => plainKindOf(value, objects[index])));
    return kinds.length <= 2 ? kinds.join(' or ') : 'a value';
  }

  private objectOf(value: Value): RunObject | undefined {
    return isReference(value) ? this.run.objects[value.object] : undefined;
  }
}

function plainKindOf(value: Value, object: RunObject | undefined): string {
  if (object)
    return objectText(object.kind === 'array' ? 'array' : object.kind === 'record' ? 'object' : object.className);
  if (typeof value === 'number' || typeof value === 'bigint') return 'a number';
  return typeof value === 'string' || (typeof value === 'object' && value) ? 'a string' : String(value);
}

function errorText(errors: readonly string[]): string {
  if (errors.length === 1) return shortened(errors[0]?.split('\n')[0] ?? '', MOST_ERROR_CHARACTERS);
  const [kind, ...others] = distinct(errors.map((error) => error.split(':')[0]));
  return kind && others.length === 0 ? kind : 'an error';
}

function distinct<Item>(items: readonly Item[]): Item[] {
  return [...new Set(items)];
}
