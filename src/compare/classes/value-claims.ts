// What a class diagram states that the code's types cannot settle, and that its runs can.
import type { Property, Relation } from '../../model/class-diagram.js';
import { isOperation } from '../../model/class-index.js';
import { boundsOf } from '../claims/bounds.js';
import { type ClaimResult, HELD, type Outcome, unchecked } from '../claims/result.js';
import { judgeConstant, judgeFirstValue } from './first-values.js';
import { HeldField } from './held-field.js';
import { judgeBounds, judgeQualifier } from './multiplicity.js';
import type { LinkPair } from './pair-associations.js';
import type { MemberPair } from './pair-members.js';
import { judgeProperty, judgeQuery, PROPERTY_TEXTS } from './properties.js';
import { judgeSharing } from './sharing.js';
import { drawnName, type Sides } from './sides.js';

/** `Die[2]`, `Player[2..8]`. */
const COUNT_IN_TYPE = /^[^[]*\[(?<count>\d+(?:\.\.(?:\d+|\*))?)\]$/;
const ONE_WHOLE = { least: 0, most: 1 };

/** @param pairs The directions of lines that the code has. */
export function claimsOfLines(pairs: readonly LinkPair[], sides: Sides): ClaimResult[] {
  const isCutShort = sides.recordings?.isCutShort ?? false;
  const held = pairs.map((pair) => {
    const { link, fields } = pair;
    const typed = boundsOf(fields.length > 1 ? String(fields.length) : (fields[0]?.multiplicity ?? '1'));
    const names = fields.map(({ role = '' }) => role);
    return {
      ...pair,
      typed,
      field: new HeldField(link.from, names, sides, link.to, fields.length === 1 && typed.most > 1),
    };
  });
  const wholes = held.filter(({ link }) => link.line.kind === 'composition' && !link.isBackward);
  const alone = new Map(wholes.map(({ field }) => [field, judgeSharing(ONE_WHOLE, field, isCutShort)]));

  return held.flatMap(({ link, fields, typed, field }) => {
    const { line, multiplicity, nearMultiplicity, qualifier } = link;
    const [from, to] = [drawnName(link.from, sides), drawnName(link.to, sides)];
    const subject = `${from}.${fields[0]?.role}`;
    const results: ClaimResult[] = [];
    const add = (kind: ClaimResult['kind'], name: string, text: string, outcome: Outcome): number =>
      results.push({ element: line, kind, subject, name, text, outcome });

    const bounds = boundsOf(multiplicity ?? '*');
    if (qualifier !== undefined) {
      add(
        'qualifier',
        `The qualifier of ${subject}`,
        `[${qualifier}] ${multiplicity ?? ''}`.trim(),
        judgeQualifier(qualifier, bounds, field),
      );
    } else if (multiplicity !== undefined) {
      const isByType = typed.least >= bounds.least && typed.most <= bounds.most;
      add(
        'multiplicity',
        `The multiplicity of ${subject}`,
        multiplicity,
        isByType ? HELD : judgeBounds(bounds, field, isCutShort),
      );
    }
    // Where the code has a field for the other direction too, that field is what the near end speaks of.
    const back = held.find((other) => other.link.line === line && other.link !== link);
    const sharing = alone.get(field);
    if (sharing) {
      const others = [...alone].flatMap(([other, { kind }]) => (other !== field && kind === 'held' ? other : []));
      const outcome =
        sharing.kind === 'held' && others.length > 0 ? judgeSharing(ONE_WHOLE, field, isCutShort, others) : sharing;
      add('diamond', `The composition of ${to} in ${from}`, 'a filled diamond', outcome);
    } else if (line.kind === 'composition' && !back) {
      add(
        'diamond',
        `The composition of ${from} in ${to}`,
        'a filled diamond',
        typed.most <= 1 ? HELD : unchecked('only the part knows its wholes'),
      );
    }
    if (
      nearMultiplicity !== undefined &&
      !back &&
      !results.some(({ kind, outcome }) => kind === 'diamond' && outcome.kind === 'false')
    ) {
      const outcome = nearMultiplicity === '*' ? HELD : judgeSharing(boundsOf(nearMultiplicity), field, isCutShort);
      add('multiplicity', `The multiplicity at the ${from} end of ${subject}`, nearMultiplicity, outcome);
    }
    return [...results, ...propertyClaims(line, subject, link.properties, field)];
  });
}

/** @param pairs The members that the code has as drawn. */
export function claimsOfMembers(pairs: readonly MemberPair[], sides: Sides): ClaimResult[] {
  return pairs.flatMap(({ drawn: { owner, member }, home, found }): ClaimResult[] => {
    const subject = `${owner.name}.${member.name}`;
    const about = { element: member, subject };
    if (isOperation(member)) {
      if (!member.properties?.includes('query')) return [];
      const outcome =
        found && !isOperation(found.member) && !found.member.accessor ? HELD : judgeQuery(home.name, member, sides);
      return [{ ...about, kind: 'property', name: `The property of ${subject}`, text: PROPERTY_TEXTS.query, outcome }];
    }
    const count = COUNT_IN_TYPE.exec(member.type ?? '')?.groups?.count;
    const isGuarded = found && !isOperation(found.member) && found.member.accessor === 'get';
    const properties = new Set([...(member.properties ?? []), ...(member.isReadonly ? ['readonly' as const] : [])]);
    if (isGuarded) properties.delete('readonly');
    if (count === undefined && properties.size === 0 && member.initial === undefined) return [];
    const field = new HeldField(home.name, [found?.member.name ?? member.name], sides);
    const counts = count === undefined || boundsOf(count).most <= 1 ? [] : [count];
    const firstValue = (text: string): ClaimResult => {
      const outcome = (found && judgeConstant(member, found, sides)) ?? judgeFirstValue(member, field, sides);
      return { ...about, kind: 'constant', name: `The value of ${subject}`, text: `= ${text}`, outcome };
    };
    return [
      ...counts.map((text): ClaimResult => {
        const outcome = judgeBounds(boundsOf(text), field, sides.recordings?.isCutShort ?? false);
        return { ...about, kind: 'multiplicity', name: `The multiplicity of ${subject}`, text, outcome };
      }),
      ...propertyClaims(member, subject, [...properties], field),
      ...(member.initial === undefined ? [] : [firstValue(member.initial)]),
    ];
  });
}

function propertyClaims(
  element: Relation | MemberPair['drawn']['member'],
  subject: string,
  properties: readonly Property[] | undefined,
  field: HeldField,
): ClaimResult[] {
  return (properties ?? []).map((property) => ({
    element,
    kind: 'property',
    subject,
    name: `The property of ${subject}`,
    text: PROPERTY_TEXTS[property],
    outcome: judgeProperty(property, field),
  }));
}
