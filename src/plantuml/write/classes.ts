import {
  type ClassDiagram,
  type Classifier,
  type ClassKind,
  isGeneralization,
  type Member,
  type Relation,
  type Visibility,
} from '../../model/class-diagram.js';
import { groupBy } from '../../model/lists.js';
import { VISIBILITY_SIGNS } from '../../model/notation.js';
import { aliasesFor, type AliasOf, declared } from './aliases.js';
import { arrowColour, boxColour, marked } from './annotations.js';
import { anyOf, codePoint, literal, literalLines, quoted, withoutAngles } from './escape.js';
import { block, indented, labelled, paragraphs, words } from './layout.js';
import { memberLines } from './members.js';
import { arrowDirections } from './stacking.js';

const KEYWORDS: Readonly<Record<ClassKind, string>> = {
  class: 'class',
  abstract: 'abstract class',
  interface: 'interface',
  enum: 'enum',
};

const END_OF_NOTE = /^e(?=nd ?note$)/i;
/** Such as `T extends Comparable<T>`, whose angle brackets PlantUML can pair by itself. */
const SIMPLE_GENERICS = /^[^<>]+(?:<[\w, ]+>[^<>]*)*$/;
const SPRITE_OR_SPOT = /^\$|\(/g;
const PLAIN_NAME = /^\w+$/;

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

/** The body of a class diagram: its boxes, then its lines, then its notes. */
export function classLines(diagram: ClassDiagram): string[] {
  const aliasOf = aliasesFor(diagram.classes.map(({ name }) => name));
  const linked = new Set(diagram.relations.flatMap(({ from, to }) => [from, to]));
  const needsNoDeclaration = ({ name, isImplied, mark, package: home }: Classifier): boolean =>
    isImplied === true && linked.has(name) && !mark && !home && aliasOf(name) === name;
  const declarations = diagram.classes.filter((box) => !needsNoDeclaration(box) || memberLines(box).length > 0);
  const packages = [...groupBy(declarations, (box) => box.package)];
  return paragraphs([
    ...packages.map(([name, boxes]) => packageLines(name, boxes, aliasOf)),
    relationLines(diagram, aliasOf),
    ...diagram.classes.map((box) => noteLines(box, aliasOf(box.name))),
  ]);
}

function packageLines(name: string | undefined, boxes: readonly Classifier[], aliasOf: AliasOf): string[] {
  const lines = boxes.flatMap((box) => block(heading(box, aliasOf(box.name)), memberLines(box)));
  // The alias keeps a package apart from a class of the same name, and keeps dots from nesting it.
  return name ? block(`package ${quoted(literal(name))} as ${aliasOf(`${name} package`)}`, lines) : lines;
}

function heading({ kind, name, typeParameters = [], stereotypes = [], mark }: Classifier, alias: string): string {
  return words(
    KEYWORDS[kind],
    declared(marked(withoutAngles(literal(name)), mark), alias) + generics(typeParameters),
    ...stereotypes.map(stereotypeText),
    boxColour(mark),
  );
}

function stereotypeText(stereotype: string): string {
  return `<<${withoutAngles(literal(stereotype.replaceAll('\n', ' ')).replace(SPRITE_OR_SPOT, codePoint))}>>`;
}

function generics(typeParameters: readonly string[]): string {
  if (typeParameters.length === 0) return '';
  const text = literal(typeParameters.join(', ')).replaceAll('/', codePoint);
  return `<${SIMPLE_GENERICS.test(text) ? text : withoutAngles(text)}>`;
}

function noteLines(box: Classifier, alias: string): string[] {
  const target = ({ name }: Member): string => `${alias}::${PLAIN_NAME.test(name) ? name : quoted(literal(name))}`;
  const members = [...box.attributes, ...box.operations];
  return [...note(`top of ${alias}`, box.note), ...members.flatMap((it) => note(`right of ${target(it)}`, it.note))];
}

function note(position: string, text: string | undefined): string[] {
  if (!text) return [];
  const lines = literalLines(text).map((line) => line.replace(END_OF_NOTE, codePoint));
  return [`note ${position}`, ...indented(lines), 'end note'];
}

/** One line for each relation, drawn so that superclasses stand above their subclasses. */
function relationLines(diagram: ClassDiagram, aliasOf: AliasOf): string[] {
  const directions = arrowDirections(diagram);
  return diagram.relations.map((relation) => {
    const from = aliasOf(relation.from);
    const to = aliasOf(relation.to);
    const fromEnd = endText(relation.fromMultiplicity, relation.fromRole, relation.fromRoleVisibility);
    const toEnd = endText(relation.multiplicity, relation.role, relation.roleVisibility);
    const link = isGeneralization(relation)
      ? words(to, toEnd, `<|${shaft(relation, '')}`, fromEnd, from)
      : words(from, fromEnd, arrow(relation, directions.get(relation) ?? ''), toEnd, to);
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

function endText(multiplicity: string | undefined, role: string | undefined, visibility?: Visibility): string {
  if (!role) return multiplicity ? quoted(multiplicity === '*' ? '*' : literal(multiplicity)) : '';
  return quoted(literal(words((visibility ? VISIBILITY_SIGNS[visibility] : '') + role, multiplicity)));
}
