import {
  type Attribute,
  type Classifier,
  CONSTRUCTOR,
  type Operation,
  type Parameter,
} from '../../model/class-diagram.js';
import { type Feature, isOperation } from '../../model/class-index.js';
import { isDescription } from '../../model/forms.js';
import { bareName, writes } from '../../model/names.js';
import type { Sides } from './sides.js';
import { awaitedType, typeIsMet } from './types.js';

/** A member with the class that it is written in. */
export interface Owned {
  readonly owner: Classifier;
  readonly member: Feature;
}

/** One thing that the design states and the code has otherwise: it `is` `private` in one, and `public` in the other. */
export interface Difference {
  readonly verb: 'is' | 'has type' | 'takes' | 'returns';
  readonly drawn: string;
  readonly found: string;
}

/** Each way in which a member of the code is not as drawn. What the design leaves out is no difference. */
export function differencesBetween(drawn: Feature, found: Owned, sides: Sides): Difference[] {
  return [...inModifiers(drawn, found), ...inSignature(drawn, found, sides)];
}

function isFunctionField(member: Feature): boolean {
  return !isOperation(member) && (member.type?.includes('=>') ?? false);
}

function inModifiers(drawn: Feature, { owner, member }: Owned): Difference[] {
  const visibility = member.visibility ?? 'public';
  // TypeScript has no packages, and what a package shares is public there.
  const wanted = drawn.visibility === 'package' ? 'public' : (drawn.visibility ?? visibility);
  // `+_total` is true of a `_total` with no modifier, which is private only by custom.
  const isAsSpelt = wanted === 'public' && drawn.spelling !== undefined && drawn.spelling === member.spelling;
  const isAbstract = member.isAbstract || isDescription(owner);
  return [
    ...unless(wanted === visibility || isAsSpelt, 'is', drawn.visibility ?? wanted, visibility),
    ...unless(!drawn.isStatic || member.isStatic, 'is', 'static', 'not static'),
    ...unless(!drawn.isOptional || !isOperation(drawn) || member.isOptional, 'is', 'optional', 'not optional'),
    ...unless(!drawn.isAbstract || isAbstract, 'is', 'abstract', 'not abstract'),
  ];
}

function inSignature(drawn: Feature, { owner, member }: Owned, sides: Sides): Difference[] {
  if (!isOperation(drawn)) {
    return isOperation(member)
      ? unless(isFunctionField(drawn), 'is', 'an attribute', 'an operation')
      : inAttribute(drawn, member, sides);
  }
  if (!isOperation(member)) return inAccess(drawn, member, sides);
  // An override may leave off the parameters that it has no use for.
  const overridden = sides.code.supertypes(owner.name).flatMap(({ operations }) => operations);
  const fuller = overridden.filter(
    ({ name, parameters }) =>
      name === member.name && name !== CONSTRUCTOR && parameters.length > member.parameters.length,
  );
  const areMet = [member, ...fuller].some(({ parameters }) => parametersAreMet(drawn.parameters, parameters, sides));
  return [
    ...inParameters(areMet, drawn.parameters, member.parameters, sides),
    ...inResult(drawn.returns, member.returns, sides),
  ];
}

function inAttribute(drawn: Attribute, found: Attribute, sides: Sides): Difference[] {
  // Whether a plain field ever changes is left to the runs, if there are to be any.
  const mayBeConstant =
    found.isReadonly || found.accessor === 'get' || (sides.recordings && !found.accessor && !found.isStatic);
  return [
    ...inType('has type', typeOf(drawn), typeOf(found), sides),
    ...unless(!drawn.isReadonly || mayBeConstant, 'is', 'read-only', 'writable'),
  ];
}

/** An operation that the code gives as a property: a getter, a setter, or a field that holds a function. */
function inAccess(drawn: Operation, found: Attribute, sides: Sides): Difference[] {
  if (writes(drawn.name, found.name)) return inType('takes', drawn.parameters[0]?.type, typeOf(found), sides);
  const type = sides.whole.named(found.type ?? '')?.standsFor ?? found.type;
  if (isFunctionField({ ...found, type }) && drawn.name === found.name) return [];
  if (drawn.parameters.length > 0) return unless(false, 'is', 'an operation', 'an attribute');
  return inType('returns', drawn.returns, typeOf(found), sides);
}

function inParameters(
  areMet: boolean,
  drawn: readonly Parameter[],
  found: readonly Parameter[],
  sides: Sides,
): Difference[] {
  if (areMet) return [];
  const inTypes = drawn.flatMap(({ type }, index) => inType('takes', type, found[index]?.type, sides));
  if (drawn.length === found.length && inTypes.length === 1) return inTypes;
  return unless(false, 'takes', listOf(drawn), listOf(found));
}

/** A parameter's name is no part of a signature, but the same names in another order are another signature. */
function parametersAreMet(drawn: readonly Parameter[], found: readonly Parameter[], sides: Sides): boolean {
  if (drawn.length === 0) return true;
  const mayBeLeftOut = ({ isOptional, isRest }: Parameter): boolean => Boolean(isOptional || isRest);
  if (drawn.length > found.length || !found.slice(drawn.length).every(mayBeLeftOut)) return false;
  const places = drawn.map(({ name }) => found.findIndex((other) => name !== '' && bareName(other.name) === name));
  const isReordered = places.filter((place, index) => place >= 0 && place !== index).length > 1;
  const typeFits = (wanted: Parameter, offered: Parameter = wanted): boolean => {
    const types = [offered.type, typeOf(offered), offered.isRest ? offered.type?.replace(/\[\]$/, '') : offered.type];
    return types.some((type) => inType('takes', wanted.type, type, sides).length === 0);
  };
  return !isReordered && drawn.every((parameter, index) => typeFits(parameter, found[index]));
}

/** A design need not say that an operation is asynchronous: `void` is met by `Promise<void>`. */
function inResult(drawn: string | undefined, found: string | undefined, sides: Sides): Difference[] {
  return drawn && found && typeIsMet(drawn, awaitedType(found), sides) ? [] : inType('returns', drawn, found, sides);
}

function inType(
  verb: Difference['verb'],
  drawn: string | undefined,
  found: string | undefined,
  sides: Sides,
): Difference[] {
  return drawn && found ? unless(typeIsMet(drawn, found, sides), verb, drawn, found) : [];
}

function typeOf({ type, isOptional }: Attribute | Parameter): string | undefined {
  return type && isOptional && !type.endsWith('undefined') ? `${type} | undefined` : type;
}

function listOf(parameters: readonly Parameter[]): string {
  return `(${parameters.map(({ name, type }) => [name, type].filter(Boolean).join(' : ')).join(', ')})`;
}

function unless(isMet: boolean | undefined, verb: Difference['verb'], drawn: string, found: string): Difference[] {
  return isMet ? [] : [{ verb, drawn, found }];
}
