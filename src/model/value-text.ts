// Values as short text, for pictures, pages and messages.
import { isNameless } from './forms.js';
import { Heap } from './heap.js';
import type { Call, Run, RunObject } from './run.js';
import { type EnumNames, isReference, type Value } from './value.js';
import { shortened } from './words.js';

const MOST_CHARACTERS = 40;
const MOST_ITEMS = 6;

/** Writes the values of one run. */
export class ValueText {
  private readonly heap: Heap;

  /** @param isBrief Whether a named object goes by its name alone, as it does beside its lifeline. */
  constructor(
    private readonly run: Run,
    private readonly isBrief: boolean = false,
  ) {
    this.heap = Heap.of(run);
  }

  /** @param names The enum that the value, or each of its items, is declared to be. */
  of(value: Value, step: number, names?: EnumNames, isNested: boolean = false): string {
    const object = isReference(value) ? this.run.objects[value.object] : undefined;
    if (!object) return (typeof value === 'number' && names?.[value]) || primitiveText(value);
    if (object.isClass) return object.className;
    const type = object.form && (object.ancestors[0] ?? object.className);
    if (type && !isNameless(type))
      return this.isBrief && object.name ? shortened(object.name) : objectText(type, object.name);
    const items = (): Value[] | undefined => this.heap.itemsAt(object.id, step);
    switch (object.kind) {
      case 'array':
        return this.ofArray(items(), step, names, isNested);
      case 'record':
        return isNested ? '{…}' : this.ofRecord(object, step);
      case 'set':
      case 'map': {
        const size = (items()?.length ?? NaN) / (object.kind === 'map' ? 2 : 1);
        return `${objectText(object.className)} of ${Number.isNaN(size) ? 'many' : size}`;
      }
      case 'function':
        return 'a function';
      default:
        return this.isBrief && object.name ? shortened(object.name) : objectText(object.className, object.name);
    }
  }

  ofArguments({ arguments: values, start, enums }: Call): string[] {
    // The values beyond the last parameter are the rest parameter's.
    const last = (enums?.parameters.length ?? 0) - 1;
    return values.map((value, index) => this.of(value, start, enums?.parameters[Math.min(index, last)]));
  }

  /** Undefined when the call threw, never ended, or returned `undefined`. */
  ofResult({ outcome, enums }: Call): string | undefined {
    return outcome?.value === undefined || outcome.isThrown
      ? undefined
      : this.of(outcome.value, outcome.step, enums?.result);
  }

  /** `RangeError: too many`, or the value itself when what was thrown is no error. */
  ofThrown({ outcome }: Call): string | undefined {
    if (!outcome?.isThrown) return undefined;
    const { value, step } = outcome;
    const error = isReference(value) ? this.run.objects[value.object] : undefined;
    if (!error || ![error.className, ...error.ancestors].includes('Error')) return this.of(value, step);
    const message = this.heap.fieldsAt(error.id, step)?.get('message');
    return typeof message === 'string' && message !== '' ? `${error.className}: ${message}` : error.className;
  }

  ofFields({ id, enums }: RunObject, step: number): Map<string, string> {
    const fields = [...(this.heap.fieldsAt(id, step) ?? [])];
    return new Map(fields.map(([name, value]) => [name, this.of(value, step, enums?.[name])]));
  }

  private ofArray(items: Value[] | undefined, step: number, names: EnumNames | undefined, isNested: boolean): string {
    if (!items) return '[many items]';
    const count = items.length === 0 ? '[]' : `[${items.length} ${items.length === 1 ? 'item' : 'items'}]`;
    if (isNested || items.length > MOST_ITEMS) return count;
    const listed = `[${items.map((item) => this.of(item, step, names, true)).join(', ')}]`;
    return listed.length > MOST_CHARACTERS ? count : listed;
  }

  private ofRecord({ id }: RunObject, step: number): string {
    const fields = this.heap.fieldsAt(id, step);
    if (!fields || fields.size > MOST_ITEMS) return '{…}';
    const whole = [...fields].map(([name, value]) => `${name}: ${this.of(value, step, undefined, true)}`);
    const texts = [whole, [...fields.keys()]].map((parts) => `{${parts.join(', ')}}`);
    return texts.find((text) => text.length <= MOST_CHARACTERS) ?? '{…}';
  }
}

/** `Account "Ann"`, or `an Account`. */
export function objectText(className: string, name?: string): string {
  if (name !== undefined) return `${className} ${JSON.stringify(shortened(name))}`;
  return `${/^([AEIO]|U(?!ni|s[aeu]|ti))/i.test(className) ? 'an' : 'a'} ${className}`;
}

export function primitiveText(value: Value): string {
  if (typeof value === 'object' && value && 'start' in value) return primitiveText(value.start);
  if (typeof value === 'string') return JSON.stringify(shortened(value));
  return typeof value === 'bigint' ? `${shortened(String(value))}n` : String(value);
}
