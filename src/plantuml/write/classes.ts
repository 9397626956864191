import type { ClassDiagram, Classifier, ClassKind, Member } from '../../model/class-diagram.js';
import { groupBy } from '../../model/group-by.js';
import { aliasesFor, type AliasOf, declared } from './aliases.js';
import { boxColour, marked } from './annotations.js';
import { codePoint, literal, literalLines, quoted, withoutAngles } from './escape.js';
import { block, indented, paragraphs, words } from './layout.js';
import { memberLines } from './members.js';
import { relationLines } from './relations.js';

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
