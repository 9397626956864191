import { type Attribute, CONSTRUCTOR, type Member, type Operation, type Parameter } from '../../model/class-diagram.js';
import type { Group } from '../../model/lists.js';
import { listed } from '../../model/words.js';
import { stubBlock } from '../stubs/is-stub.js';
import { documented } from '../syntax/layout.js';
import type { Plan } from './planner.js';
import { inAngles, UNKNOWN } from './types.js';

const ANY_ARGUMENTS: readonly Parameter[] = [{ name: 'args', type: `${UNKNOWN}[]`, isRest: true }];
const PLACEHOLDERS: ReadonlyMap<string, string> = new Map([
  ['number', '0'],
  ['string', "''"],
  ['boolean', 'false'],
]);

/** Whether the compiler insists that a constructor sets this field. */
export function needsValue(field: Attribute): boolean {
  const mayBeUnset = field.isOptional || field.type === UNKNOWN || field.type?.endsWith(' | undefined');
  return !(mayBeUnset || field.initial || field.isStatic || field.isAbstract || field.accessor);
}

/** @param isSetElsewhere Whether to tell the compiler so, because no stubbed constructor stands ready to set it. */
export function fieldCode(field: Attribute, plan: Plan, isSetElsewhere = false): string {
  const { name, type, accessor, initial } = field;
  const isInInterface = plan.blueprint.kind === 'interface';
  const modifiers = modifiersOf(field, plan, plan.inherited.attributes);
  if (accessor && !isInInterface) {
    const ending = field.isAbstract ? ';' : ` ${stubBlock(`${plan.blueprint.name}.${name}`)}`;
    const heads = accessor
      .split(' ')
      .map((kind) => (kind === 'get' ? `get ${name}(): ${type}` : `set ${name}(value: ${type})`));
    return documented(field.note, heads.map((head) => modifiers + head + ending).join('\n\n'));
  }
  const readonly = field.isReadonly || accessor === 'get' ? 'readonly ' : '';
  const mark = field.isOptional ? '?' : isSetElsewhere && needsValue(field) && !isInInterface ? '!' : '';
  const value = initial && !isInInterface && !field.isAbstract ? ` = ${initial}` : '';
  const head = needsHash(field, plan) ? `${field.isStatic ? 'static ' : ''}${readonly}#` : modifiers + readonly;
  const reminder =
    mark === '!' ? ' // TODO: give it a starting value, here or in the constructor, and delete the "!".' : '';
  return documented(field.note, `${head}${name}${mark}: ${type}${value};${reminder}`);
}

/** A private field can share its name with a method, or with a superclass's private field, only as `#name`. */
export function needsHash({ name, visibility }: Attribute, { blueprint, operations, inherited }: Plan): boolean {
  const others = [...operations, ...inherited.operations, ...inherited.attributes];
  return visibility === 'private' && blueprint.kind !== 'interface' && others.some((other) => other.name === name);
}

/** An operation with its overloads. */
export function operationCode(overloads: Group<Operation>, plan: Plan): string {
  const [first] = overloads;
  const modifiers = modifiersOf(first, plan, plan.inherited.operations);
  const declared = (each: Operation): string =>
    `${modifiers}${each.name}${each.isOptional ? '?' : ''}${signatureOf(each)}`;
  const signatures = overloads.map((each) => documented(each.note, `${declared(each)};`));
  if (plan.blueprint.kind === 'interface' || first.isAbstract) return signatures.join('\n');

  const isConstructor = first.name === CONSTRUCTOR;
  const general = {
    ...first,
    parameters: ANY_ARGUMENTS,
    typeParameters: [],
    returns: isConstructor ? undefined : UNKNOWN,
  };
  const main = overloads.length > 1 ? general : first;
  const superCall = isConstructor && plan.extended.length > 0 ? superCallOf(main, plan) : undefined;
  const code = `${declared(main)} ${stubBlock(`${plan.blueprint.name}.${first.name}`, superCall)}`;
  return overloads.length > 1 ? [...signatures, code].join('\n') : documented(first.note, code);
}

function modifiersOf(member: Member, { blueprint }: Plan, inherited: readonly Member[]): string {
  if (blueprint.kind === 'interface') return '';
  const { name, visibility, isStatic, isAbstract } = member;
  const overrides =
    name !== CONSTRUCTOR && inherited.some((base) => base.name === name && !base.isStatic === !isStatic);
  const words = [
    visibility === 'private' || visibility === 'protected' ? visibility : '',
    isStatic ? 'static' : '',
    isAbstract ? 'abstract' : '',
    overrides ? 'override' : '',
  ];
  return words.map((word) => word && `${word} `).join('');
}

export function signatureOf({ typeParameters, parameters, returns }: Operation): string {
  const list = parameters.map(
    ({ name, type, isOptional, isRest }) => `${isRest ? '...' : ''}${name}${isOptional ? '?' : ''}: ${type}`,
  );
  return `${inAngles(typeParameters)}(${list.join(', ')})${returns ? `: ${returns}` : ''}`;
}

/** Passes on the parameters that fit. For the others it passes a placeholder, and says so. */
function superCallOf({ parameters }: Operation, { inherited }: Plan): string {
  const wanted = inherited.operations.find(({ name }) => name === CONSTRUCTOR)?.parameters ?? [];
  const spare = new Set(parameters.filter(({ name }) => !wanted.some((each) => each.name === name)));
  const missing: string[] = [];
  const values = wanted.flatMap((want) => {
    const fits = (have: Parameter): boolean =>
      have.type === want.type && !have.isRest === !want.isRest && (!have.isOptional || want.isOptional === true);
    const given = parameters.find((have) => have.name === want.name && fits(have)) ?? [...spare].find(fits);
    if (given) spare.delete(given);
    if (given) return [(given.isRest ? '...' : '') + given.name];
    if (want.isOptional || want.isRest) return want.isRest ? [] : ['undefined'];
    missing.push(want.name);
    return [PLACEHOLDERS.get(want.type ?? '') ?? 'undefined as never'];
  });
  return `super(${values.join(', ')});${missing.length > 0 ? ` // To do: pass the real ${listed(missing)}.` : ''}`;
}
