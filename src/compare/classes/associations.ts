import { type Attribute, hasRole, isAssociation, type Relation, simpleName } from '../../model/class-diagram.js';
import { type Feature, isOperation, membersOf } from '../../model/class-index.js';
import { groupBy } from '../../model/lists.js';
import { reads } from '../../model/names.js';
import { memberText } from '../../model/notation.js';
import { boundsOf } from '../claims/bounds.js';
import type { ClaimResult } from '../claims/result.js';
import { gapSeverity, inCode } from '../findings.js';
import { couplesIn, judgeCouple, standsFor, uncheckedCounts } from './association-classes.js';
import { absentLine, codeLine, differentLine, type JudgedLines, lostLine } from './lines.js';
import { fieldsOf, type Link, type LinkPair, pairAssociations } from './pair-associations.js';
import type { MemberPair } from './pair-members.js';
import { agreed, drawnName, lostSupertypes, type Ruling, type Sides, withoutFinding } from './sides.js';
import { namesIn } from './types.js';
import { claimsOfLines } from './value-claims.js';

const MAPS = ['Map', 'ReadonlyMap', 'WeakMap'];

/**
 * Associations, aggregations and compositions, which code does not tell apart. A field may be drawn as a line, as an
 * attribute or as both: `members` are the drawn members, and `troubled` those of them that do not agree.
 */
export function judgeAssociations(
  members: readonly MemberPair[],
  troubled: ReadonlySet<Feature>,
  sides: Sides,
): JudgedLines & { readonly results: readonly ClaimResult[] } {
  const { design, code, counterparts } = sides;
  const asAttributes = new Set(
    members.flatMap(({ found }) => (found ? fieldsNamed(found.owner.name, found.member.name, sides) : [])),
  );
  const lines = design.relations.filter(isAssociation);
  const comparable = lines.filter(({ from, to }) => counterparts.has(from) && counterparts.has(to));
  const couples = couplesIn(comparable, sides);
  // With an association class, its fields may be all that joins the two ends.
  const isMetByCouple = (line: Relation): boolean => couples.some((couple) => standsFor(couple, line, sides));
  const found = pairAssociations(comparable, asAttributes, sides);
  const keyed = found.filter(({ link, fate }) => fate !== 'present' && isHeldAsKey(link, sides));
  const pairs = found.map((pair) =>
    isMetByCouple(pair.link.line) || keyed.includes(pair) ? { ...pair, fate: 'absent' as const, fields: [] } : pair,
  );
  const isMetByKey = (link: Link): boolean => keyed.some((pair) => pair.link === link);
  const pairsByLine = groupBy(pairs, ({ link }) => link.line);

  const verdicts = lines.map((line) => {
    const directions = pairsByLine.get(line);
    if (!directions) return toAbsentClass(line, sides);
    const wrong = directions.find(({ link, fate }) => fate !== 'present' && !isMetByKey(link));
    const couple = couples.find(({ lines: own }) => own.includes(line));
    if (couple) return judgeCouple(line, couple, sides);
    if (isMetByCouple(line)) return agreed(line);
    if (!wrong)
      return directions.map(({ link }) => judgeVisibility(link, troubled, sides)).find(Boolean) ?? agreed(line);
    const verdict = judge(wrong, sides);
    return isEcho(wrong, troubled, sides) ? withoutFinding(verdict) : verdict;
  });
  const byRole = lines.flatMap(({ from, to, role }) =>
    role && !counterparts.has(to) ? fieldsNamed(counterparts.get(from)?.name ?? from, role, sides) : [],
  );
  const redeclared = code.relations.filter(({ from, role }) =>
    code
      .supertypes(from)
      .some(({ name }) => role && sides.drawings.has(name) && fieldsNamed(name, role, sides).length > 0),
  );
  const paired = pairs.flatMap(({ fields }) => fields);
  // A private field and its getter are one association.
  const twins = paired.flatMap(({ from, to, role = '' }) =>
    fieldsNamed(from, role, sides).filter((other) => other.to === to),
  );
  const agreeing = new Set(
    verdicts.flatMap(({ element, mark, finding }) =>
      mark.verdict === 'both' || finding?.severity === 'warning' ? element : [],
    ),
  );
  const present = pairs.filter(({ link, fate }) => fate === 'present' && agreeing.has(link.line));
  return {
    verdicts,
    accountedFor: [...asAttributes, ...paired, ...twins, ...byRole, ...redeclared],
    results: [
      ...claimsOfLines(present, sides),
      ...comparable
        .filter(isMetByCouple)
        .flatMap((line) => uncheckedCounts(line, 'the ends are joined through an association class')),
      ...keyed.flatMap(({ link }) => uncheckedCounts(link.line, 'they are the keys of a map')),
    ],
  };
}

/**
 * Undefined when the role's sign is true of the field, or of a getter for it. A `-` is also the usual way to show that a
 * label is a role, so it is only a warning when the code hides less than that.
 */
function judgeVisibility(
  { line, from, role, visibility }: Link,
  troubled: ReadonlySet<Feature>,
  sides: Sides,
): Ruling<Relation> | undefined {
  const named = sides.code
    .lineage(from)
    .flatMap(membersOf)
    .filter(({ name }) => role && reads(name, role));
  const wanted = visibility === 'package' ? 'public' : visibility;
  const field = named.find((each) => !isOperation(each));
  if (!wanted || !field || named.some((each) => each.visibility === wanted)) return undefined;

  const subject = `${drawnName(from, sides)}.${role}`;
  const message = `${subject} is ${wanted} in the design but ${field.visibility} in the code`;
  const { finding, ...verdict } = differentLine(line, inCode(field, memberText(field)), {
    subject,
    message,
    detail: `${field.visibility}`,
  });
  if (sides.design.named(drawnName(from, sides))?.attributes.some((each) => troubled.has(each) && each.name === role))
    return verdict;
  return {
    ...verdict,
    finding: finding && { ...finding, severity: wanted === 'public' ? 'error' : gapSeverity(sides.strict) },
  };
}

/** A map's keys need not be drawn, but a line to many of them is true. */
function isHeldAsKey({ from, to, role, multiplicity = '*' }: Link, sides: Sides): boolean {
  const holdsThem = ({ name, type }: Attribute): boolean => {
    const [container = '', key] = namesIn(type);
    return MAPS.includes(container) && key === simpleName(to) && (!role || name === role);
  };
  return boundsOf(multiplicity).most > 1 && attributesOf(from, sides).some(holdsThem);
}

function fieldsNamed(className: string, name: string, { code }: Sides): Relation[] {
  return code.relationsFrom(className).filter((field) => isAssociation(field) && hasRole(field, name));
}

/** A line with an end that is missing, or that is a library's class, which only a field's type can show. */
function toAbsentClass(line: Relation, sides: Sides): Ruling<Relation> {
  if (sides.missing.has(line.from) || sides.missing.has(line.to)) return lostLine(line);
  const home = sides.counterparts.get(line.from);
  if (!home) return { element: line, mark: { verdict: 'unchecked' } };
  const holdsIt = ({ type }: Attribute): boolean =>
    namesIn(type).some((name) => name.toLowerCase() === simpleName(line.to).toLowerCase());
  if (attributesOf(home.name, sides).some(holdsIt)) return agreed(line);
  return judge(
    {
      link: { line, from: home.name, to: line.to, role: line.role, multiplicity: undefined },
      fate: 'absent',
      fields: [],
    },
    sides,
  );
}

function judge({ link, fate, fields: [field] }: LinkPair, sides: Sides): Ruling<Relation> {
  const { line, role } = link;
  const [from, to] = [drawnName(link.from, sides), drawnName(link.to, sides)];
  const subject = role ? `${from}.${role}` : from;
  const association = `The association from ${from} to ${to}`;
  if (!field) return unmet(link, subject, association, sides);

  const different = (detail: string, message: string): Ruling<Relation> =>
    differentLine(line, codeLine(field), { subject, message, detail });
  const [source, target] = [drawnName(field.from, sides), drawnName(field.to, sides)];
  switch (fate) {
    case 'renamed':
      return different(`${field.role}`, `${association} is named ${role} in the design but ${field.role} in the code`);
    case 'reversed':
      return different(
        'the other way round',
        `${association} runs the other way in the code, from ${source} to ${target}`,
      );
    case 'redirected':
      return different(`to ${target}`, `${association} leads to ${target} in the code`);
    case 'moved':
      return different(`from ${source}`, `${association} starts from ${source} in the code`);
    default:
      return different(
        `${field.multiplicity}`,
        `${association} has ${link.qualifier === undefined ? `multiplicity ${link.multiplicity}` : 'a qualifier'} in the design but ${field.multiplicity} in the code`,
      );
  }
}

function unmet({ line, from, to, role }: Link, subject: string, association: string, sides: Sides): Ruling<Relation> {
  const retyped = attributesOf(from, sides).find(({ name }) => role && name === role);
  if (retyped) {
    const isWorkedOut = retyped.accessor !== undefined && namesIn(retyped.type).includes(simpleName(to));
    const [fact, detail] = isWorkedOut
      ? ['is a getter, and no field holds it', 'not stored']
      : [`has type ${retyped.type}`, `${retyped.type}`];
    const message = `${association} is in the design, but in the code ${role} ${fact}`;
    return differentLine(line, inCode(retyped, memberText(retyped)), { subject, message, detail });
  }
  const back = line.arrowheads === 'both' && fieldsOf(to, sides).find((field) => field.to === from);
  if (back) {
    const message = `${association} is drawn both ways, but only ${back.from} knows ${back.to} in the code`;
    return differentLine(line, codeLine(back), { subject, message, detail: 'one way only' });
  }
  const isUsed = sides.code
    .relationsFrom(from)
    .some((relation) => relation.kind === 'dependency' && relation.to === to);
  const fix = isUsed
    ? `${from} uses ${to} but keeps it in no field. Add the field, or draw a dependency (..>) instead.`
    : `Give ${from} a field that holds ${to}, or remove the line from the design.`;
  return absentLine(line, { subject, message: `${association} is in the design but not in the code`, fix }, sides);
}

/** Whether the same field is reported as an attribute, or would be inherited from a supertype that is reported. */
function isEcho({ link, fate }: LinkPair, troubled: ReadonlySet<Feature>, sides: Sides): boolean {
  const [from, to] = [drawnName(link.from, sides), drawnName(link.to, sides)];
  const isSameField = (member: Feature): boolean =>
    !isOperation(member) && (link.role ? member.name === link.role : namesIn(member.type).includes(to));
  if (sides.design.named(from)?.attributes.some((member) => troubled.has(member) && isSameField(member))) return true;
  return (
    fate === 'absent' &&
    lostSupertypes(from, sides).some(({ name }) => fieldsOf(name, sides).some((field) => field.to === link.to))
  );
}

function attributesOf(className: string, { code }: Sides): Attribute[] {
  return code.lineage(className).flatMap(({ attributes }) => attributes);
}
