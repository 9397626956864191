import { type Attribute, CONSTRUCTOR, type Operation, type Parameter } from '../../model/class-diagram.js';
import { distinctBy } from '../../model/lists.js';
import { reads } from '../../model/names.js';
import { memberText } from '../../model/notation.js';
import { asMemberName, asVariableName, camelCase } from '../syntax/identifiers.js';
import { type Remark, usableName } from './remarks.js';
import { type Scope, type Types, UNKNOWN } from './types.js';

const QUESTION = /^(?:is|has|can)\p{Lu}/u;
const GETTER = /^get\p{Lu}/u;
const CLASS_NAME = /^\p{Lu}[\p{L}\p{N}]*/u;

interface Context {
  readonly scope: Scope;
  readonly types: Types;
  readonly remark: Remark;
  /** The operations of its supertypes. */
  readonly inherited: readonly Operation[];
  readonly fields: readonly Attribute[];
}

/** The drawn operations with whole signatures. What an override leaves out, it takes from what it overrides. */
export function operationsOf(context: Context): Operation[] {
  const { scope, remark, inherited } = context;
  const operations = scope.owner.drawn.operations.flatMap((drawn) => {
    const name =
      drawn.name === scope.owner.name && !scope.owner.form
        ? CONSTRUCTOR
        : usableName(drawn, asMemberName(drawn.name), remark);
    const bases = inherited.filter((base) => base.name === name && !base.isStatic === !drawn.isStatic);
    const alike = bases.find(({ parameters }) => parameters.length === drawn.parameters.length);
    const models = drawn.parameters.length === 0 && bases.length > 0 ? bases : [alike ?? bases[0]];
    return models.map((base) => completed({ ...drawn, name }, base, context));
  });
  return distinctBy(operations, (each) => `${each.isStatic} ${memberText(each)}`);
}

function completed(drawn: Operation, base: Operation | undefined, context: Context): Operation {
  const { types, fields } = context;
  const scope = {
    ...context.scope,
    typeParameters: [...context.scope.typeParameters, ...(drawn.typeParameters ?? base?.typeParameters ?? [])],
    subject: `${context.scope.owner.name}.${drawn.name}`,
    at: drawn,
  };
  const parameters =
    drawn.parameters.length === 0 ? (base?.parameters ?? []) : parametersOf(drawn, base, { ...context, scope });
  if (drawn.name === CONSTRUCTOR) return { ...drawn, parameters, returns: undefined, typeParameters: undefined };
  return {
    ...drawn,
    parameters,
    visibility: drawn.visibility ?? base?.visibility,
    typeParameters: drawn.typeParameters ? types.typeParameters(drawn.typeParameters, scope) : base?.typeParameters,
    returns: drawn.returns ? types.of(drawn.returns, scope) : (base?.returns ?? resultSuggestedBy(drawn.name, fields)),
  };
}

function resultSuggestedBy(name: string, fields: readonly Attribute[]): string {
  if (QUESTION.test(name)) return 'boolean';
  if (!GETTER.test(name)) return 'void';
  return fields.find((field) => reads(name, field.name))?.type ?? UNKNOWN;
}

function parametersOf(drawn: Operation, base: Operation | undefined, context: Context): Parameter[] {
  const taken = new Set<string>();
  return drawn.parameters.map((parameter, index) => {
    const type = typeOf(parameter, base?.parameters[index], context);
    const wanted = nameOf(parameter, base?.parameters[index], type, context);
    const name = taken.has(wanted) ? `${wanted}${index + 1}` : wanted;
    taken.add(name);
    const later = drawn.parameters.slice(index + 1);
    const isRest = parameter.isRest && later.length === 0;
    const isOptional = parameter.isOptional && !isRest && later.every((next) => next.isOptional || next.isRest);
    return { name, type: parameter.isRest && !type.endsWith('[]') ? `Array<${type}>` : type, isOptional, isRest };
  });
}

function typeOf({ name, type }: Parameter, base: Parameter | undefined, context: Context): string {
  const { scope, types, fields, remark } = context;
  const known = type ? types.of(type, scope) : (base?.type ?? fields.find((field) => field.name === name)?.type);
  if (known !== undefined) return known;
  const message = `The design gives no type to ${name} in ${scope.subject}, so the code has ${UNKNOWN}.`;
  remark(scope.at, scope.subject, message, `Put its type in the code, and draw it as "${name} : number" or the like.`);
  return UNKNOWN;
}

/** A parameter that is drawn by its type alone is named after that type. */
function nameOf({ name }: Parameter, base: Parameter | undefined, type: string, { scope, remark }: Context): string {
  if (name) return usableName({ ...scope.at, name }, asVariableName(name), remark);
  return asVariableName(base?.name ?? camelCase(CLASS_NAME.exec(type)?.[0] ?? 'value'));
}
