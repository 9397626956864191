// `(A, B) .. C`: the objects of C stand for the links between an A and a B.
import type { Relation } from '../../model/class-diagram.js';
import { groupsOf } from '../../model/lists.js';
import { type ClaimResult, unchecked } from '../claims/result.js';
import { absentLine, lostLine } from './lines.js';
import { fieldsOf } from './pair-associations.js';
import { agreed, type Ruling, type Sides } from './sides.js';

/** The two lines from the ends of an association to its class. */
export interface Couple {
  readonly lines: readonly Relation[];
  /** Whether the class holds both ends, or one end holds it and it holds the other. */
  readonly isMet: boolean;
}

export function couplesIn(lines: readonly Relation[], sides: Sides): Couple[] {
  const drawn = lines.filter(({ isToAssociationClass }) => isToAssociationClass);
  return groupsOf(drawn, ({ file, line }) => `${file}:${line}`).map((own) => {
    const [one, other = one] = own;
    const joins = (near: Relation, far: Relation): boolean =>
      holds(near.to, far.from, sides) && (holds(near.to, near.from, sides) || holds(near.from, near.to, sides));
    return { lines: own, isMet: joins(one, other) || joins(other, one) };
  });
}

/** Whether a line is the association that a couple belongs to, and no field of one end holds the other. */
export function standsFor({ lines }: Couple, line: Relation, sides: Sides): boolean {
  const [one, other] = lines.map(({ from }) => from);
  const { from, to } = line;
  const isBetween = (from === one && to === other) || (from === other && to === one);
  return isBetween && !holds(from, to, sides) && !holds(to, from, sides);
}

export function judgeCouple(line: Relation, { lines, isMet }: Couple, sides: Sides): Ruling<Relation> {
  if (isMet) return agreed(line);
  if (line !== lines[0]) return lostLine(line);
  const ends = lines.map(({ from }) => from).join(' and ');
  const message = `${line.to} is the association class of ${ends} in the design, but it does not join them in the code`;
  const fix = `Give ${line.to} a field for each end, or let one end hold it and give it a field for the other.`;
  return absentLine(line, { subject: line.to, message, fix }, sides);
}

/** The multiplicities of a line that no field of its own stands for. */
export function uncheckedCounts(line: Relation, why: string): ClaimResult[] {
  const counts = [line.fromMultiplicity, line.multiplicity].flatMap((text) => (text && text !== '*' ? text : []));
  const outcome = unchecked(why);
  return counts.map((text) => ({
    element: line,
    kind: 'multiplicity',
    subject: line.from,
    name: line.from,
    text,
    outcome,
  }));
}

function holds(holder: string, held: string, sides: Sides): boolean {
  const [from = holder, to = held] = [holder, held].map((name) => sides.counterparts.get(name)?.name);
  return fieldsOf(from, sides).some((field) => field.to === to);
}
