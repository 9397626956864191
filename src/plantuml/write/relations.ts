import { type ClassDiagram, isGeneralization, type Relation } from '../../model/class-diagram.js';
import type { AliasOf } from './aliases.js';
import { arrowColour, marked } from './annotations.js';
import { anyOf, codePoint, literal, quoted } from './escape.js';
import { labelled, words } from './layout.js';
import { upwardRelations } from './stacking.js';

const DIAMONDS: Readonly<Partial<Record<Relation['kind'], string>>> = { aggregation: 'o', composition: '*' };

/** In a label, PlantUML makes a reading direction of `<` or `>` at either end, and multiplicities of quoted text. */
const LABEL_MARKUP = anyOf(
  {
    firstAngle: String.raw`^<(?!U\+)|^>`,
    lastAngle: String.raw`<$|(?<!<U\+\w{4})>$`,
    angleAtLineBreak: String.raw`(?<=\s)[<>](?=\\n)|(?<=\\n)[<>](?=\s)`,
    quote: '["“”«»]',
  },
  'g',
);

/** One line for each relation, drawn so that superclasses stand above their subclasses. */
export function relationLines(diagram: ClassDiagram, aliasOf: AliasOf): string[] {
  const upward = upwardRelations(diagram);
  return diagram.relations.map((relation) => {
    const from = aliasOf(relation.from);
    const to = aliasOf(relation.to);
    const fromEnd = endText(relation.fromMultiplicity, relation.fromRole);
    const toEnd = endText(relation.multiplicity, relation.role);
    const link = isGeneralization(relation)
      ? words(to, toEnd, `<|${shaft(relation, '')}`, fromEnd, from)
      : words(from, fromEnd, arrow(relation, upward.has(relation) ? 'up' : ''), toEnd, to);
    return labelled(link, marked(literal(relation.label ?? '').replace(LABEL_MARKUP, codePoint), relation.mark));
  });
}

function arrow(relation: Relation, direction: string): string {
  const tail = DIAMONDS[relation.kind] ?? (relation.arrowheads === 'both' ? '<' : '');
  return tail + shaft(relation, direction) + (relation.arrowheads === 'none' ? '' : '>');
}

function shaft({ kind, mark }: Relation, direction: string): string {
  const stroke = kind === 'realization' || kind === 'dependency' ? '.' : '-';
  return stroke + arrowColour(mark) + direction + stroke;
}

function endText(multiplicity: string | undefined, role: string | undefined): string {
  if (!role) return multiplicity ? quoted(multiplicity === '*' ? '*' : literal(multiplicity)) : '';
  return quoted(literal(words(role, multiplicity)));
}
