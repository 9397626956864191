import { isAssociation, isGeneralization, type Relation, simpleName } from '../../model/class-diagram.js';
import { formOf, isDescription } from '../../model/forms.js';
import { absentLine, codeLine, differentLine, type JudgedLines, lostLine, verbOf } from './lines.js';
import { agreed, drawnName, type Ruling, type Sides } from './sides.js';

/** Inheritance and realization. Either meets either, and at any remove: a sketch may leave out the class between. */
export function judgeGeneralizations(sides: Sides): JudgedLines {
  const { design, code } = sides;
  const isDrawn = ({ from, to }: Relation): boolean => design.isKindOf(drawnName(from, sides), drawnName(to, sides));
  const generalizations = code.relations.filter(isGeneralization);
  const undrawn = new Set(generalizations.filter((found) => !isDrawn(found)));
  const verdicts = design.relations.filter(isGeneralization).map((line) => judge(line, undrawn, sides));
  const mistaken = verdicts.filter(({ mark }) => mark.verdict === 'different');
  const associations = mistaken.flatMap(({ element }) => associationInPlaceOf(element, sides) ?? []);
  return { verdicts, accountedFor: [...generalizations.filter((found) => !undrawn.has(found)), ...associations] };
}

/** Takes out of `undrawn` the relation that stands where the line was expected. */
function judge(line: Relation, undrawn: Set<Relation>, sides: Sides): Ruling<Relation> {
  const { code, counterparts, missing } = sides;
  const [sub, base] = [counterparts.get(line.from), counterparts.get(line.to)];
  if (!sub) return missing.has(line.from) ? lostLine(line) : { element: line, mark: { verdict: 'unchecked' } };
  const outside = code.lineage(sub.name).flatMap(({ outsideSupertypes = [] }) => outsideSupertypes);
  if (base ? code.isKindOf(sub.name, base.name) : outside.includes(simpleName(line.to))) return agreed(line);

  const reversed = [...undrawn].find(({ from, to }) => from === base?.name && to === sub.name);
  const drawnParents = sides.design
    .relationsFrom(line.from)
    .filter(isGeneralization)
    .map(({ to }) => to);
  const others = code.relationsFrom(sub.name).filter(({ to }) => !drawnParents.includes(drawnName(to, sides)));
  const association = reversed ? undefined : associationInPlaceOf(line, sides);
  const instead = reversed ?? (association ? undefined : others.find(({ kind }) => kind === line.kind));
  if (instead) undrawn.delete(instead);
  if (missing.has(line.to)) return lostLine(line);

  const claim = `${line.from} ${verbOf(line)} ${line.to} in the design`;
  if (association) {
    const [from, to] = [drawnName(association.from, sides), drawnName(association.to, sides)];
    return differentLine(line, codeLine(association), {
      subject: line.from,
      message: `${claim}, but in the code ${from} has an association to ${to}`,
      detail: 'an association',
      fix: `A triangle means "is a kind of". If one only knows the other, draw ${from} --> ${to}.`,
    });
  }
  if (!instead) {
    const verb = base && isDescription(base) && sub.kind !== 'interface' ? 'implements' : 'extends';
    const name = simpleName(base?.name ?? line.to);
    const byForm = base?.standsFor?.includes('|')
      ? `Make ${sub.name} a member of the union ${name}`
      : formOf(sub) && `Give ${sub.name} the type ${name}`;
    const fix = `${byForm ?? `Write "${verb} ${name}" on ${sub.name}`}, or remove the line from the design.`;
    return absentLine(line, { subject: line.from, message: `${claim} but not in the code`, fix }, sides);
  }
  const detail = reversed ? 'the other way round' : drawnName(instead.to, sides);
  const message = `${claim} but ${reversed ? 'it is ' : ''}${detail} in the code`;
  return differentLine(line, codeLine(instead), { subject: line.from, message, detail });
}

/** The code's association between the ends of a line, in either direction, unless the design has one there too. */
function associationInPlaceOf({ from, to }: Relation, { design, code, counterparts }: Sides): Relation | undefined {
  const between = (relations: readonly Relation[], ends: readonly (string | undefined)[]): Relation | undefined =>
    relations.find(
      (each) => isAssociation(each) && each.from !== each.to && ends.includes(each.from) && ends.includes(each.to),
    );
  if (between(design.relations, [from, to])) return undefined;
  return between(code.relations, [counterparts.get(from)?.name, counterparts.get(to)?.name]);
}
