import { hasRole, isAssociation, type Property, type Relation, type Visibility } from '../../model/class-diagram.js';
import { theOnly } from '../../model/lists.js';
import { boundsOf } from '../claims/bounds.js';
import type { Sides } from './sides.js';

/** One direction of a drawn line, in the code's names: the claim that one class has a field that holds another. */
export interface Link {
  readonly line: Relation;
  readonly from: string;
  readonly to: string;
  readonly role: string | undefined;
  readonly visibility?: Visibility;
  readonly multiplicity: string | undefined;
  readonly nearMultiplicity?: string;
  /** With a qualifier, the multiplicity is for one key. */
  readonly qualifier?: string;
  readonly properties?: readonly Property[];
  /** Whether it runs from the line's `to` to its `from`. */
  readonly isBackward?: boolean;
}

export interface LinkPair {
  readonly link: Link;
  readonly fate: 'present' | 'miscounted' | 'renamed' | 'reversed' | 'redirected' | 'moved' | 'absent';
  /** Several only when as many single fields meet a multiplicity, as `left` and `right` meet 2. */
  readonly fields: readonly Relation[];
}

type Guess = (link: Link, rivals: readonly Link[]) => Relation | readonly Relation[] | undefined;

/**
 * Finds the code's field for each direction that a line claims, trying the surest readings first.
 * `spokenFor` are the fields that are drawn as attributes: they can meet a line, but are not what became of a lost one.
 */
export function pairAssociations(
  lines: readonly Relation[],
  spokenFor: ReadonlySet<Relation>,
  sides: Sides,
): LinkPair[] {
  const taken = new Set<Relation>();
  const associations = sides.code.relations.filter(isAssociation);
  const isSpare = (field: Relation): boolean =>
    !taken.has(field) && !spokenFor.has(field) && sides.drawings.has(field.from) && sides.drawings.has(field.to);
  const named = (link: Link): Relation[] =>
    fieldsBetween(link.from, link.to, sides).filter((field) => roleIsMet(link, field));
  const untaken = (fields: readonly Relation[]): Relation[] => fields.filter((field) => !taken.has(field));
  const fitting = (link: Link, fields: readonly Relation[]): Relation | undefined =>
    fields.find(({ multiplicity = '1' }) => multiplicityIsMet(link, multiplicity));
  const spare = (test: (field: Relation) => boolean): Relation | undefined =>
    theOnly(associations.filter((field) => isSpare(field) && test(field)));

  const sole =
    (end: 'from' | 'to'): Guess =>
    (link, rivals) =>
      link.role || rivals.some((other) => other[end] === link[end])
        ? undefined
        : spare((field) => field[end] === link[end]);

  const guesses: readonly (readonly [LinkPair['fate'], Guess])[] = [
    ['present', (link) => (link.role ? fitting(link, named(link)) : undefined)],
    // A label claims nothing, but one that names a field tells which of several is meant.
    [
      'present',
      (link) =>
        fitting(
          link,
          named(link).filter(({ role }) => role === link.line.label),
        ),
    ],
    ['present', (link) => fitting(link, untaken(named(link))) ?? together(link, untaken(named(link)))],
    ['miscounted', (link) => untaken(named(link)).find((field) => !spokenFor.has(field))],
    ['present', (link) => fitting(link, named(link))],
    ['miscounted', (link) => (link.role ? named(link) : untaken(named(link)))[0]],
    ['renamed', ({ from, to }) => untaken(fieldsBetween(from, to, sides))[0]],
    ['reversed', ({ from, to, line }) => (line.arrowheads ? undefined : untaken(fieldsBetween(to, from, sides))[0])],
    ['redirected', (link) => untaken(fieldsOf(link.from, sides)).find((field) => link.role && roleIsMet(link, field))],
    ['moved', (link) => spare((field) => field.to === link.to && Boolean(link.role) && roleIsMet(link, field))],
    ['redirected', sole('from')],
    ['moved', sole('to')],
    ['miscounted', (link) => named(link)[0]],
  ];

  const links = lines.flatMap((line) => linksOf(line, sides));
  const pairs = new Map<Link, LinkPair>();
  for (const [fate, guess] of guesses) {
    const waiting = links.filter((link) => !pairs.has(link));
    for (const link of waiting) {
      const rivals = waiting.filter((other) => other !== link);
      const fields = [guess(link, rivals) ?? []].flat();
      if (fields.length > 0) pairs.set(link, { link, fate, fields });
      for (const field of fields) taken.add(field);
    }
  }
  return links.map((link) => pairs.get(link) ?? { link, fate: 'absent', fields: [] });
}

/** The associations that a class of the code declares or inherits. */
export function fieldsOf(className: string, { code }: Sides): Relation[] {
  return code.lineage(className).flatMap(({ name }) => code.relationsFrom(name).filter(isAssociation));
}

function fieldsBetween(from: string, to: string, sides: Sides): Relation[] {
  return fieldsOf(from, sides).filter((field) => field.to === to);
}

/** A line with two heads claims both directions. One with none claims whichever the code has. */
function linksOf(line: Relation, sides: Sides): Link[] {
  const codeName = (name: string): string => sides.counterparts.get(name)?.name ?? name;
  const [from, to] = [codeName(line.from), codeName(line.to)];
  const { role, multiplicity, qualifier, properties, fromMultiplicity } = line;
  const forward: Link = {
    line,
    from,
    to,
    role,
    visibility: line.roleVisibility,
    multiplicity,
    nearMultiplicity: fromMultiplicity,
    qualifier,
    properties,
  };
  const backward: Link = {
    line,
    from: to,
    to: from,
    role: line.fromRole,
    visibility: line.fromRoleVisibility,
    multiplicity: fromMultiplicity,
    nearMultiplicity: multiplicity,
    qualifier: line.fromQualifier,
    properties: line.fromProperties,
    isBackward: true,
  };
  if (line.arrowheads !== 'none') return line.arrowheads ? [forward, backward] : [forward];

  const possible = [forward, backward].filter((link) => fieldsBetween(link.from, link.to, sides).length > 0);
  const met = possible.filter((link) =>
    fieldsBetween(link.from, link.to, sides).some(
      (field) => roleIsMet(link, field) && multiplicityIsMet(link, field.multiplicity ?? '1'),
    ),
  );
  // Both ends of a line from a class to itself would claim the same field.
  if (from === to) return [met[0] ?? forward];
  return possible.length > 0 ? possible : [forward];
}

function roleIsMet({ role }: Link, field: Relation): boolean {
  return !role || hasRole(field, role);
}

function together(link: Link, fields: readonly Relation[]): readonly Relation[] | undefined {
  const areSingle = fields.every((field) => boundsOf(field.multiplicity ?? '1').most <= 1);
  return fields.length > 1 && areSingle && multiplicityIsMet(link, String(fields.length)) ? fields : undefined;
}

/** A type does not say how many a collection holds, unless it is a tuple, so that is left to the runs. */
function multiplicityIsMet({ multiplicity, qualifier }: Link, found: string): boolean {
  const drawn = qualifier === undefined ? multiplicity : '*';
  if (!drawn) return true;
  const [wanted, offered] = [boundsOf(drawn), boundsOf(found)];
  if (wanted.most <= 1 || offered.most <= 1)
    return wanted.least === offered.least && wanted.most <= 1 === offered.most <= 1;
  return offered.most === Infinity || (wanted.least <= offered.most && offered.most <= wanted.most);
}
