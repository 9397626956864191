import type { ClassDiagram, Classifier, ClassKind, Member } from '../../model/class-diagram.js';
import { aliasesFor, declared, type AliasOf } from './aliases.js';
import { codePoint, literal, literalLines, quoted } from './escape.js';
import { block, groupedBy, indented, paragraphs, words } from './layout.js';
import { boxColour, marked } from './marks.js';
import { memberLines } from './members.js';
import { relationLines } from './relations.js';

const KEYWORDS: Readonly<Record<ClassKind, string>> = {
  class: 'class',
  abstract: 'abstract class',
  interface: 'interface',
  enum: 'enum',
};

const END_OF_NOTE = /^e(?=nd ?note$)/i;
const PLAIN_NAME = /^\w+$/;

/** The body of a class diagram: its boxes, then its lines, then its notes. */
export function classLines(diagram: ClassDiagram): string[] {
  const aliasOf = aliasesFor(diagram.classes.map(({ name }) => name));
  const linked = new Set(diagram.relations.flatMap(({ from, to }) => [from, to]));
  const needsNoDeclaration = ({ name, isImplied, mark, package: home }: Classifier): boolean =>
    isImplied === true && linked.has(name) && !mark && !home && aliasOf(name) === name;
  const declarations = diagram.classes.filter((box) => !needsNoDeclaration(box) || memberLines(box).length > 0);
  const packages = [...groupedBy(declarations, (box) => box.package)];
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
  const generics = typeParameters.length > 0 ? `<${bracketed(typeParameters.join(', '))}>` : '';
  return words(
    KEYWORDS[kind],
    declared(marked(bracketed(name), mark), alias) + generics,
    ...stereotypes.map((stereotype) => `<<${bracketed(stereotype)}>>`),
    boxColour(mark),
  );
}

/** Literal text for a heading, where angle brackets would be taken for the ends of generics or of a stereotype. */
function bracketed(text: string): string {
  return literal(text).replace(/<U\+\w+>|[<>]/g, (match) => (match.length === 1 ? codePoint(match) : match));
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
