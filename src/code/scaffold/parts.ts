import { type Attribute, CONSTRUCTOR, type Member, type Operation } from '../../model/class-diagram.js';
import { distinctBy, type Group, groupsOf } from '../../model/lists.js';
import { asMemberName } from '../syntax/identifiers.js';
import { documented, indented } from '../syntax/layout.js';
import { isClass } from './blueprints.js';
import type { PlannedField } from './fields.js';
import { fieldCode, needsHash, needsValue, operationCode } from './member-code.js';
import type { Plan } from './planner.js';
import { type Remark, usableName } from './remarks.js';
import { inAngles } from './types.js';

/** The members of a plan that TypeScript allows. */
export interface Parts {
  readonly fields: readonly PlannedField[];
  /** Each with its overloads, and the constructor first. */
  readonly operations: readonly Group<Operation>[];
  readonly literals: readonly Member[];
}

export function partsOf(plan: Plan, remark: Remark): Parts {
  const { name: owner, kind, drawn } = plan.blueprint;
  const isAllowed = (member: Attribute | Operation): boolean => {
    const obstacle = obstacleTo(member, plan);
    const subject = `${owner}.${member.name}`;
    if (obstacle) {
      remark(member, subject, `${subject} is not in the code: ${obstacle}.`, 'Change or remove it in the design.');
    }
    return !obstacle;
  };
  const keyOf = ({ name, isStatic }: Member): string => `${isStatic === true} ${name}`;
  const fields = distinctBy(plan.fields, (field) => `${keyOf(field)} ${field.accessor}`);
  const operations = groupsOf(plan.operations.filter(isAllowed), keyOf);
  const literals = kind === 'enum' ? drawn.literals : [];
  return {
    fields: fields.filter((field) => !isInherited(field, plan) && isAllowed(field)),
    operations: [...operations.filter(isConstructor), ...operations.filter((group) => !isConstructor(group))],
    literals: literals.map((each) => ({ ...each, name: usableName(each, asMemberName(each.name), remark) })),
  };
}

function isConstructor([first]: Group<Operation>): boolean {
  return first.name === CONSTRUCTOR;
}

/** A design may draw an attribute again in a subclass. Code that did so would wipe out its value. */
function isInherited({ name }: Attribute, { inherited }: Plan): boolean {
  return inherited.attributes.some((base) => base.name === name && !base.isAbstract && base.visibility !== 'private');
}

function obstacleTo(member: Attribute | Operation, plan: Plan): string | undefined {
  const { kind } = plan.blueprint;
  if (kind === 'enum') return 'an enum can have only values';
  if (plan.blueprint.form && member.name === CONSTRUCTOR) return 'only a class has a constructor';
  if (kind === 'interface' && member.isStatic) return 'an interface cannot have static members';
  if (kind === 'interface' && member.name === CONSTRUCTOR) return 'an interface cannot have a constructor';
  if (member.isAbstract && (member.isStatic || member.visibility === 'private') && kind !== 'interface') {
    return 'an abstract member can be neither static nor private';
  }
  const isNamesake = (other: Member): boolean => other.name === member.name && !other.isStatic === !member.isStatic;
  if ('parameters' in member) {
    const isPrivateAbove = plan.inherited.operations.some((base) => isNamesake(base) && base.visibility === 'private');
    return isPrivateAbove && member.name !== CONSTRUCTOR
      ? 'a superclass has a private operation of that name'
      : undefined;
  }
  return plan.operations.some(isNamesake) && !needsHash(member, plan) ? 'an operation has the same name' : undefined;
}

/** The declaration of a class that the code does not have yet. */
export function classCode(plan: Plan, { fields, operations, literals }: Parts): string {
  const { kind, name, drawn, isDependent } = plan.blueprint;
  const heading = [
    `export ${kind === 'abstract' ? 'abstract class' : kind} ${name}${kind === 'enum' ? '' : inAngles(plan.typeParameters)}`,
    plan.extended.length > 0 ? ` extends ${plan.extended.join(', ')}` : '',
    plan.implemented.length > 0 ? ` implements ${plan.implemented.join(', ')}` : '',
  ].join('');
  const lacksBody = isDependent && operations.every(([first]) => first.isAbstract);
  const needsConstructor =
    isClass(plan.blueprint) && (lacksBody || fields.some(needsValue)) && !operations.some(isConstructor);
  const sections = [
    [...new Set(literals.map((literal) => `${literal.name},`))].join('\n'),
    fields
      .filter(({ accessor }) => !accessor)
      .map((field) => fieldCode(field, plan))
      .join('\n'),
    needsConstructor ? operationCode([undrawnConstructor(plan)], plan) : '',
    ...operations.filter(isConstructor).map((group) => operationCode(group, plan)),
    ...fields.filter(({ accessor }) => accessor).map((field) => fieldCode(field, plan)),
    ...operations.filter((group) => !isConstructor(group)).map((group) => operationCode(group, plan)),
  ].filter((section) => section !== '');
  const body = sections.length > 0 ? `{\n${indented(sections.join('\n\n'), '  ')}\n}` : '{}';
  return documented(drawn.note, `${heading} ${body}`);
}

/** Fields need somewhere to be set. Once the stub's `throw` is gone, the compiler names each one that is not. */
function undrawnConstructor({ blueprint, inherited }: Plan): Operation {
  const parameters = inherited.operations.find(({ name }) => name === CONSTRUCTOR)?.parameters ?? [];
  return { name: CONSTRUCTOR, parameters, file: blueprint.drawn.file, line: blueprint.drawn.line };
}
