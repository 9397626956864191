import { type Relation, type RelationKind, simpleName } from '../../model/class-diagram.js';
import type { EvidenceLine } from '../../model/finding.js';
import { goesBy } from '../../model/forms.js';
import { isNearMiss } from '../../model/names.js';
import { VISIBILITY_SIGNS } from '../../model/notation.js';
import { CHANGE_ONE, finding, gapSeverity, inCode, inDesign } from '../findings.js';
import { heading } from './judge-classes.js';
import { drawnName, isInFacade, type Ruling, type Sides } from './sides.js';

/** The verdicts on one kind of line, and the code's relations that those lines account for. */
export interface JudgedLines {
  readonly verdicts: readonly Ruling<Relation>[];
  readonly accountedFor: readonly Relation[];
}

const SHAFTS: Readonly<Record<RelationKind, string>> = {
  inheritance: '--|>',
  realization: '..|>',
  association: '--',
  aggregation: 'o--',
  composition: '*--',
  dependency: '..',
};

/** A relation as PlantUML would have it: `Shelf --> "* books" Book`. */
export function lineText({ kind, from, to, role, roleVisibility, multiplicity, arrowheads }: Relation): string {
  const end = [multiplicity, role && (roleVisibility ? VISIBILITY_SIGNS[roleVisibility] : '') + role]
    .filter(Boolean)
    .join(' ');
  const head = arrowheads === 'none' || SHAFTS[kind].endsWith('>') ? '' : '>';
  return `${from} ${arrowheads === 'both' ? '<' : ''}${SHAFTS[kind]}${head} ${end && `"${end}" `}${to}`;
}

export function verbOf({ kind }: Relation): string {
  if (kind === 'inheritance') return 'extends';
  return kind === 'realization' ? 'implements' : 'has an association to';
}

/** A line that the code lacks for a reason that is reported elsewhere. */
export function lostLine(line: Relation): Ruling<Relation> {
  return { element: line, mark: { verdict: 'only-in-design' } };
}

export function absentLine(
  line: Relation,
  wording: { subject: string; message: string; fix: string },
  sides: Sides,
): Ruling<Relation> {
  if (isMisspeltWhereDefined(line.to, sides))
    return { element: line, mark: { verdict: 'unchecked', detail: `the code spells ${line.to} another way` } };
  const home = sides.counterparts.get(line.from);
  const evidence = [inDesign(line, lineText(line)), ...(home ? [inCode(home, heading(home))] : [])] as const;
  return { ...lostLine(line), finding: finding('only-in-design', 'error', { ...wording, evidence }) };
}

/** Then the code that uses the class names no class at all, so nothing seems to use it. */
function isMisspeltWhereDefined(drawn: string, { counterparts, code }: Sides): boolean {
  const found = counterparts.get(drawn);
  if (!found || goesBy(found, drawn) || !isNearMiss(simpleName(found.name), simpleName(drawn))) return false;
  return !code.relations.some(({ from, to }) => to === found.name && from !== to);
}

export function differentLine(
  line: Relation,
  found: EvidenceLine,
  wording: { subject: string; message: string; detail: string; fix?: string },
): Ruling<Relation> {
  const { subject, message, detail, fix = CHANGE_ONE } = wording;
  return {
    element: line,
    mark: { verdict: 'different', detail: `code: ${detail}` },
    finding: finding('different', 'error', {
      subject,
      message,
      evidence: [inDesign(line, lineText(line)), found],
      fix,
    }),
  };
}

export function codeLine(relation: Relation): EvidenceLine {
  return inCode(relation, lineText(relation));
}

/** The verdict on an inheritance or association of the code that no line accounts for. The facade's need none. */
export function undrawnLine(found: Relation, sides: Sides): Ruling<Relation>[] {
  const isHidden = (name: string): boolean => isInFacade(name, sides) && !sides.drawings.has(name);
  if (isInFacade(found.from, sides) || isHidden(found.to)) return [];
  const [from, to] = [drawnName(found.from, sides), drawnName(found.to, sides)];
  const verdict: Ruling<Relation> = { element: { ...found, from, to }, mark: { verdict: 'only-in-code' } };
  // An undrawn class has one finding, which stands for its lines too.
  if (!sides.drawings.has(found.from) || !sides.drawings.has(found.to)) return [verdict];
  const report = finding('only-in-code', gapSeverity(sides.strict), {
    subject: found.role ? `${from}.${found.role}` : from,
    message: `${from} ${verbOf(found)} ${to}${found.role ? ` (${found.role})` : ''} in the code but not in the design`,
    evidence: [codeLine(found)],
    fix: `Draw it (${lineText(verdict.element)}), or remove it from the code.`,
  });
  return [{ ...verdict, finding: report }];
}
