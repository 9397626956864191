import pluralize from 'pluralize';
import { type Attribute, isAssociation, type Relation, type Visibility } from '../../model/class-diagram.js';
import { bareName } from '../../model/names.js';
import { placeOf } from '../../model/place.js';
import { withMultiplicity } from '../../model/type-names.js';
import { asMemberName, camelCase } from '../syntax/identifiers.js';
import type { Blueprint } from './blueprints.js';
import { type Remark, usableName } from './remarks.js';
import { type Scope, type Types, UNKNOWN } from './types.js';

/** One end of an association, from the side of the class that holds it. */
export interface End {
  readonly holder: string;
  readonly target: Blueprint;
  readonly role?: string;
  readonly visibility?: Visibility;
  /** A label that can name a new field. Unlike a role, it does not ask for a field of that name. */
  readonly label?: string;
  readonly multiplicity?: string;
  readonly relation: Relation;
}

/** Whether the label of a line to this class is a name for a field, and not a verb such as `has`. */
export type LabelTest = (label: string, className: string) => boolean;

/** An attribute as code can have it. `end` is set when only a line of the design asks for it. */
export interface PlannedField extends Attribute {
  readonly type: string;
  readonly end?: End;
}

const NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?$/;
const QUOTED = /^(?:"[^"\\]*"|'[^'\\]*')$/;
const BETWEEN_NAMES = /[^\p{L}\p{N}_$]+/u;

/** A line with no arrowhead needs one field. It goes where the role is named, or else in the class at its start. */
export function endsOf(
  relations: readonly Relation[],
  blueprints: ReadonlyMap<string, Blueprint>,
  isFieldName: LabelTest,
): End[] {
  return relations.filter(isAssociation).flatMap((relation) => {
    const { from, to, role, multiplicity, fromRole, fromMultiplicity, arrowheads } = relation;
    const [source, target] = [blueprints.get(from), blueprints.get(to)];
    // Code imports a module, and keeps it in no field.
    if (!source || !target || target.form === 'module') return [];
    const label = !role && relation.label && isFieldName(relation.label, target.name) ? relation.label : undefined;
    const isPlural = label !== undefined && pluralize.singular(label) !== label;
    const forwards = {
      holder: from,
      target,
      role,
      visibility: relation.roleVisibility,
      label,
      multiplicity: multiplicity ?? (isPlural ? '*' : undefined),
      relation,
    };
    const backwards = {
      holder: to,
      target: source,
      role: fromRole,
      visibility: relation.fromRoleVisibility,
      multiplicity: fromMultiplicity,
      relation,
    };
    if (arrowheads === 'both') return [forwards, backwards];
    const goesBackwards = arrowheads === 'none' && (source.kind === 'enum' || (fromRole && !role));
    return [goesBackwards ? backwards : forwards];
  });
}

interface Context {
  readonly scope: Scope;
  readonly types: Types;
  readonly remark: Remark;
  /** The attributes of its supertypes. */
  readonly inherited: readonly Attribute[];
}

/** The drawn attributes, and one for each association that none of them stands for. */
export function fieldsOf(ends: readonly End[], context: Context): PlannedField[] {
  const fields = context.scope.owner.drawn.attributes.map((attribute) => drawnField(attribute, ends, context));
  const spare = new Set(fields.filter(({ name }) => !ends.some(({ role }) => role === bareName(name))));
  for (const end of ends) {
    const stands = [...spare].find(({ type }) => type.split(BETWEEN_NAMES).includes(end.target.alias));
    if (end.role === undefined && stands) spare.delete(stands);
    else if (!fields.some(({ name }) => bareName(name) === (end.role ?? end.label)))
      fields.push(fieldFor(end, fields, context));
  }
  return fields;
}

function drawnField(attribute: Attribute, ends: readonly End[], context: Context): PlannedField {
  const { scope, types, remark, inherited } = context;
  const name = usableName(attribute, memberNameFor(attribute.name), remark);
  const here = { ...scope, at: attribute, subject: `${scope.owner.name}.${name}` };
  const end = ends.find(({ role, label }) => (role ?? label) === bareName(attribute.name));
  const base = inherited.find((each) => each.name === name);
  const stated = attribute.type ? types.of(attribute.type, here) : end && typeAt(end, here, types);
  const type = stated ?? base?.type ?? typeOfLiteral(attribute.initial ?? '');
  if (type === undefined) {
    const message = `The design gives ${here.subject} no type, so the code has ${UNKNOWN}.`;
    remark(
      attribute,
      here.subject,
      message,
      `Put its type in the code, and draw it as "${name} : number" or the like.`,
    );
  }
  // What is derived is worked out each time, so it is a getter. Its `= …` is the formula, and no first value.
  const accessor = attribute.accessor ?? (attribute.isDerived ? 'get' : undefined);
  return {
    ...attribute,
    accessor,
    name,
    type: type ?? UNKNOWN,
    visibility:
      attribute.visibility ??
      end?.visibility ??
      base?.visibility ??
      (accessor || scope.owner.form ? 'public' : 'private'),
    initial: attribute.isDerived ? undefined : initialOf(attribute, type, here, remark),
  };
}

function fieldFor(end: End, others: readonly Attribute[], { scope, types, remark, inherited }: Context): PlannedField {
  const place = placeOf(end.relation);
  const type = typeAt(end, { ...scope, at: place }, types);
  const natural = end.label
    ? memberNameFor(end.label)
    : camelCase(type.endsWith('[]') ? pluralize(end.target.name) : end.target.name);
  const isTaken = (name: string): boolean => others.some((other) => other.name === name);
  let name = end.role ? usableName({ ...place, name: end.role }, memberNameFor(end.role), remark) : natural;
  for (let count = 2; !end.role && isTaken(name); count++) name = `${natural}${count}`;
  const visibility = end.visibility ?? inherited.find((each) => each.name === name)?.visibility ?? 'private';
  return { ...place, name, type, visibility, end };
}

function memberNameFor(drawn: string): string {
  return drawn === 'constructor' ? 'constructor_' : asMemberName(drawn);
}

function typeAt({ target, multiplicity = '1' }: End, scope: Scope, types: Types): string {
  return withMultiplicity(types.ofClass(target, scope), multiplicity);
}

function typeOfLiteral(text: string): string | undefined {
  if (NUMBER.test(text)) return 'number';
  if (QUOTED.test(text)) return 'string';
  return text === 'true' || text === 'false' ? 'boolean' : undefined;
}

/** A first value is taken over only when it is plainly a value of the field's type. Anything else may be prose. */
function initialOf({ initial }: Attribute, type: string | undefined, scope: Scope, remark: Remark): string | undefined {
  if (initial === undefined) return undefined;
  const fits = type?.split(' | ').some((choice) => choice === initial || choice === typeOfLiteral(initial));
  if (fits || (initial === '[]' && type?.endsWith('[]'))) return initial;
  const message = `The first value of ${scope.subject}, ${initial}, is not in the code.`;
  remark(scope.at, scope.subject, message, 'Write it there yourself.');
  return undefined;
}
