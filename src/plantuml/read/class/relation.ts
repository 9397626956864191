import type { Relation, RelationKind } from '../../../model/class-diagram.js';
import { unquoted } from '../syntax.js';
import { endTextOf, labelTextOf } from './end-text.js';
import type { Link, LinkEnd } from './link.js';
import { propertiesIn } from './modifiers.js';

/** What a link says, apart from where it is and which boxes it joins. */
export type Meaning = Omit<Relation, 'from' | 'to' | 'file' | 'line'>;

const TRIANGLE = /^(?:<\||\^|[|:]?\|>)/;
const LOLLIPOP = /^\(\)$/;
const DIAMOND = /^[*o]$/;
const POINT = /^(?:<[_<]?|[_>]?>)$/;
/** A cross says that the other end is the one that can be reached. */
const CROSS = /^x$/;
const NESTING = /^\+$/;
const CROWS_FEET: ReadonlyMap<string, string> = new Map([
  ...['}', '{', '}o', 'o{'].map((head) => [head, '*'] as const),
  ...['}|', '|{'].map((head) => [head, '1..*'] as const),
  ...['|o', 'o|'].map((head) => [head, '0..1'] as const),
  ['||', '1'],
]);
const READING_DIRECTION = /^[<>](?: |$)| [<>]$|>$(?<=^[^<]*\w>)/;
/** `: "1" owns "*"` is another way to write the two ends. */
const ENDS_IN_LABEL = /^(?:"(?<left>[^"]+)")?(?<middle>[^"]+)(?:"(?<right>[^"]+)")?$/;

/** The meaning of a link, and whether it runs from its right-hand box to its left-hand one. */
export function meaningOf(link: Link): { meaning: Meaning; isReversed: boolean } {
  const { left, right, label } = withEndsFromLabel(link);
  const isReversed = pointsLeft(left.head, right.head);
  const [source, target] = isReversed ? [right, left] : [left, right];
  const kind = kindOf(source.head, target.head, link.isDashed);
  const [near, far] = [endTextOf(source.text), endTextOf(target.text)];
  const middle = labelTextOf(unquoted(label).replace(READING_DIRECTION, ''));
  const meaning = {
    kind,
    role: far.role ?? middle.role,
    roleVisibility: (far.role ? far : middle).visibility,
    multiplicity: far.multiplicity ?? middle.multiplicity ?? CROWS_FEET.get(target.head),
    fromRole: near.role,
    fromRoleVisibility: near.visibility,
    fromMultiplicity: near.multiplicity ?? CROWS_FEET.get(source.head),
    qualifier: source.qualifier,
    fromQualifier: target.qualifier,
    properties: propertiesIn(`${target.text} ${label}`),
    fromProperties: propertiesIn(source.text),
    label: middle.words ?? far.words ?? near.words,
    arrowheads: kind === 'inheritance' || kind === 'realization' ? undefined : arrowheadsOf(source, target),
  };
  return { meaning, isReversed };
}

function withEndsFromLabel(link: Link): Link {
  if (link.left.text.trim() || link.right.text.trim()) return link;
  const { left = '', middle = link.label, right = '' } = ENDS_IN_LABEL.exec(link.label)?.groups ?? {};
  return { ...link, left: { ...link.left, text: left }, right: { ...link.right, text: right }, label: middle.trim() };
}

/** The strongest sign decides: a triangle is at the far end, a diamond at the near end, and a point at the far end. */
function pointsLeft(left: string, right: string): boolean {
  const signs = [TRIANGLE, LOLLIPOP, DIAMOND, POINT, CROSS, NESTING];
  const decisive = signs.find((sign) => sign.test(left) !== sign.test(right));
  return decisive?.test([TRIANGLE, LOLLIPOP, POINT].includes(decisive) ? left : right) ?? false;
}

function kindOf(near: string, far: string, isDashed: boolean): RelationKind {
  if (TRIANGLE.test(far)) return isDashed ? 'realization' : 'inheritance';
  if (LOLLIPOP.test(far)) return 'realization';
  if (DIAMOND.test(near)) return near === '*' ? 'composition' : 'aggregation';
  return isDashed || NESTING.test(near) ? 'dependency' : 'association';
}

function arrowheadsOf(source: LinkEnd, target: LinkEnd): Relation['arrowheads'] {
  if (POINT.test(target.head)) return POINT.test(source.head) ? 'both' : undefined;
  return CROSS.test(source.head) ? undefined : 'none';
}
