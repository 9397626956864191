import { type Classifier, isAssociation, type Relation } from '../../model/class-diagram.js';
import { membersOf } from '../../model/class-index.js';
import { finding, inCode, inDesign } from '../findings.js';
import { absentLine, differentLine, type JudgedLines, lineText, lostLine } from './lines.js';
import { agreed, lostSupertypes, type Sides, type Ruling } from './sides.js';

const CREATION = /\b(?:create|instantiate|make|new)s?\b/i;

/** A dependency is met by any association or use, of the class or of a subclass. Undrawn ones need no word. */
export function judgeDependencies(sides: Sides): JudgedLines {
  const lines = sides.design.relations.filter(({ kind }) => kind === 'dependency');
  const fieldsFor = ({ from, to }: Relation): Relation[] =>
    sides.code
      .relationsFrom(sides.counterparts.get(from)?.name ?? from)
      .filter((found) => isAssociation(found) && found.to === sides.counterparts.get(to)?.name);
  // That one class creates another does not say that it keeps it, so that association is still to be drawn.
  const uses = lines.filter(({ label = '' }) => !CREATION.test(label));
  return { verdicts: lines.map((line) => judge(line, sides)), accountedFor: uses.flatMap(fieldsFor) };
}

function judge(line: Relation, sides: Sides): Ruling<Relation> {
  const { code, counterparts, missing } = sides;
  if (missing.has(line.from) || missing.has(line.to)) return lostLine(line);
  const [source, target] = [counterparts.get(line.from), counterparts.get(line.to)];
  if (!source || !target) return { element: line, mark: { verdict: 'unchecked' } };

  const use = (user: Classifier, used: Classifier): Classifier | undefined =>
    code
      .lineage(user.name)
      .find(({ name, uses = [] }) =>
        [...uses, ...code.relationsFrom(name).map(({ to }) => to)].some((other) => code.isKindOf(other, used.name)),
      );
  const [forward, backward] = [use(source, target), use(target, source)];
  const isMet = { none: forward ?? backward, both: forward && backward, one: forward }[line.arrowheads ?? 'one'];
  if (isMet) return agreed(line);
  if (lostSupertypes(line.from, sides).some((supertype) => use(supertype, target))) return lostLine(line);

  const subject = line.from;
  const claim = `${line.from} depends on ${line.to} in the design`;
  const stub = (line.arrowheads ? [source, target] : [source]).flatMap(membersOf).find(({ isStub }) => isStub);
  if (stub) {
    const message = `${claim}, which cannot show in the code while there are stubs`;
    const evidence = [inDesign(line, lineText(line)), inCode(stub, `${stub.name} is a stub`)] as const;
    const mark = { verdict: 'unchecked', detail: 'not started' } as const;
    return { element: line, mark, finding: finding('not-started', 'note', { subject, message, evidence }) };
  }
  if (source.kind === 'interface' && code.isClassless(source.name)) {
    const message = `${claim}, which is not checked: no class implements ${line.from}, and no object literal of that type names ${line.to} itself`;
    const note = finding('not-checked', 'note', { subject, message, evidence: [inDesign(line, lineText(line))] });
    return { element: line, mark: { verdict: 'unchecked', detail: 'no class' }, finding: note };
  }
  const oneWay = forward ?? backward;
  if (oneWay) {
    const detail = line.arrowheads ? 'one way only' : 'the other way round';
    return differentLine(line, inCode(oneWay, `${oneWay.name} uses ${forward ? target.name : source.name}`), {
      subject,
      message: `${claim} but it is ${detail} in the code`,
      detail,
    });
  }
  const fix = `Use ${line.to} in ${line.from}, or remove the line from the design.`;
  return absentLine(line, { subject, message: `${claim} but does not use it in the code`, fix }, sides);
}
