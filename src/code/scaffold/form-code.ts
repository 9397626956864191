// The code for a box that is drawn as a <<type>>, a <<literal>> or a <<module>>.
import type { Attribute, Member, Operation } from '../../model/class-diagram.js';
import { distinctBy } from '../../model/lists.js';
import { stubBlock } from '../stubs/is-stub.js';
import { documented, indented } from '../syntax/layout.js';
import { fieldCode, operationCode, signatureOf } from './member-code.js';
import type { Parts } from './parts.js';
import type { Plan } from './planner.js';
import { inAngles } from './types.js';

/** A union of its drawn subtypes or values, an object type with its members, or both at once. */
export function aliasCode(plan: Plan, { fields, operations }: Parts): string {
  const { name, drawn } = plan.blueprint;
  const members = [
    ...fields.map((field) => fieldCode(field, plan)),
    ...operations.map((group) => operationCode(group, plan)),
  ];
  const choices = [
    ...plan.choices,
    ...drawn.literals.map((each) => JSON.stringify(each.name).replace(/^"([^'\\]*)"$/, "'$1'")),
  ];
  const parts = [...plan.extended, ...(members[0] ? [inBraces(members)] : [])];
  if (choices[0]) parts.push(parts[0] && choices[1] ? `(${choices.join(' | ')})` : choices.join(' | '));
  return documented(
    drawn.note,
    `export type ${name}${inAngles(plan.typeParameters)} = ${parts.join(' & ') || 'object'};`,
  );
}

/**
 * It has a stub for each member that it draws or owes. A public field is a getter, since only a body can be a stub. Its
 * private fields are its factory's parameters.
 */
export function literalCode(plan: Plan, { fields, operations }: Parts): string {
  const { name, drawn, isFactory } = plan.blueprint;
  const isHidden = ({ visibility }: Member): boolean => isFactory && visibility === 'private';
  const owed = <Each extends Member>(own: readonly Each[], promised: readonly Each[]): Each[] =>
    distinctBy(
      [...own.filter((each) => !isHidden(each)), ...promised.filter(({ isOptional }) => !isOptional)],
      (each) => each.name,
    );
  const stub = (member: Member, head: string): string =>
    documented(member.note, `${head} ${stubBlock(`${name}.${member.name}`)}`);
  const getters = owed<Attribute>(fields, plan.promised.attributes);
  const methods = owed(operations.flat(), plan.promised.operations);
  const members = [
    ...getters.map((each) => `${stub(each, `get ${each.name}(): ${each.type}`)},`),
    ...methods.map((each) => `${stub(each, each.name + signatureOf(each))},`),
  ];
  const literal = members[0] ? inBraces(members) : '{}';

  // The compiler lets a literal of a stated type have no other member.
  const promised = new Set([...plan.promised.attributes, ...plan.promised.operations].map((each) => each.name));
  const types = [...plan.extended, ...plan.implemented];
  const fits = types[0] && [...getters, ...methods].every((each) => promised.has(each.name));
  const type = fits ? `: ${types.join(' & ')}` : '';
  if (!isFactory) return documented(drawn.note, `export const ${name}${type} = ${literal};`);
  const parameters = fields.filter(isHidden).map((each) => `${each.name}: ${each.type}`);
  const helpers = operations.flat().filter(isHidden);
  const body = [
    ...helpers.map((each) => stub(each, `function ${each.name}${signatureOf(each)}`)),
    `return ${literal};`,
  ];
  return documented(drawn.note, `export function ${name}(${parameters.join(', ')})${type} ${inBraces(body)}`);
}

export function functionCode(operation: Operation): string {
  const { name, note } = operation;
  return documented(note, `${exportOf(operation)}function ${name}${signatureOf(operation)} ${stubBlock(name)}`);
}

export function variableCode(field: Attribute): string {
  const { name, type, initial, note } = field;
  return documented(
    note,
    `${exportOf(field)}${initial ? 'const' : 'let'} ${name}: ${type}${initial ? ` = ${initial}` : ''};`,
  );
}

function exportOf({ visibility }: Member): string {
  return visibility === 'private' ? '' : 'export ';
}

function inBraces(members: readonly string[]): string {
  return `{\n${indented(members.join('\n'), '  ')}\n}`;
}
