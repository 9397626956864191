import { type Classifier, CONSTRUCTOR, type Member, type Operation, simpleName } from '../../model/class-diagram.js';
import type { Finding } from '../../model/finding.js';
import { formOf } from '../../model/forms.js';
import { bareName, nearestMiss, reads } from '../../model/names.js';
import { type Place, placeOf } from '../../model/place.js';
import type { Existing } from './existing.js';
import type { PlannedField } from './fields.js';
import { functionCode, variableCode } from './form-code.js';
import { fieldCode, operationCode } from './member-code.js';
import type { Parts } from './parts.js';
import type { Plan } from './planner.js';
import { warning } from './remarks.js';

/** A drawn member that an existing class lacks. It has either code to put in, or a reason why not. */
export type Addition =
  | { readonly name: string; readonly code: string; readonly isField: boolean }
  | { readonly name: string; readonly refusal: Finding };

export function additionsTo(actual: Classifier, plan: Plan, parts: Parts, existing: Existing): Addition[] {
  const own = [...actual.attributes, ...actual.operations, ...actual.literals];
  const present: readonly Member[] = [...own, ...existing.finishedAbove(actual)];
  const drawn = new Set([...plan.fields, ...plan.operations, ...parts.literals].map(({ name }) => name));
  const undrawn = own.filter(({ name }) => !drawn.has(name));
  const isMissing = ({ name }: Member): boolean => !present.some((member) => bareName(member.name) === bareName(name));
  const addition = (member: Member, code: string, isField: boolean, alike?: Member): Addition => {
    const near = alike ?? nearestMiss(member.name, undrawn, ({ name }) => name);
    const refusal = near && nearMiss(`${actual.name}.${member.name}`, member, near);
    return refusal ? { name: member.name, refusal } : { name: member.name, code, isField };
  };

  const isModule = formOf(actual) === 'module';
  const isSetElsewhere = !actual.operations.some(({ name, isStub }) => name === CONSTRUCTOR && isStub);
  const fields = parts.fields.filter(isMissing).flatMap((field) => {
    const roles = rolesFor(field, actual, existing);
    if (roles.length > 0 && !field.end?.role) return [];
    const alike = undrawn.find(({ name }) => roles.includes(name));
    const code = isModule ? variableCode(field) : fieldCode(concreteIn(actual, field), plan, isSetElsewhere);
    return [addition(field, code, !field.accessor, alike)];
  });
  const operations = parts.operations
    .filter(([first]) => isMissing(first) && !goesWithoutSaying(first, actual))
    .map(([first, ...rest]) =>
      addition(
        first,
        isModule ? functionCode(first) : operationCode([concreteIn(actual, first), ...rest], plan),
        false,
      ),
    );
  const literals = parts.literals.filter(isMissing).map((literal) => addition(literal, literal.name, false));
  return [...fields, ...operations, ...literals];
}

export function nearMiss(subject: string, drawn: Place, actual: Member): Finding {
  const message = `${subject} was not added, because the code has ${simpleName(actual.name)}, which may be the same thing.`;
  const fix = 'Rename one of them. If they are two things, draw both, and scaffold again.';
  const evidence = [{ ...placeOf(actual), label: 'code', text: actual.name }];
  return { ...warning('near-miss', drawn, subject, message, fix), evidence };
}

/** The fields that already do what a line asks for. A line with no arrowhead is met from either end. */
function rolesFor({ end }: PlannedField, actual: Classifier, existing: Existing): string[] {
  const other = end && existing.classFor(end.target);
  if (!other) return [];
  const back = end.relation.arrowheads === 'none' ? existing.rolesBetween(other, actual) : [];
  return [...existing.rolesBetween(actual, other), ...back];
}

/** Every class has a constructor without parameters, and `getTotal()` is met by a public `total`. */
function goesWithoutSaying({ name, parameters }: Operation, { attributes }: Classifier): boolean {
  if (name === CONSTRUCTOR) return parameters.length === 0;
  return attributes.some((each) => parameters.length === 0 && reads(name, each.name) && each.visibility === 'public');
}

/** A class that is not abstract in the code cannot take an abstract member, but it can take a stub. */
function concreteIn<Each extends Member>({ kind }: Classifier, member: Each): Each {
  return kind === 'class' ? { ...member, isAbstract: false } : member;
}
