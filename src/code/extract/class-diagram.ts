import { dirname, resolve } from 'node:path';
import type * as TS from 'typescript';
import { portablePath } from '../../files/paths.js';
import { type ClassDiagram, type Classifier, type ClassKind, MIXIN } from '../../model/class-diagram.js';
import { distinctBy, type Group, groupsOf } from '../../model/lists.js';
import { type Compiled, isLibrary } from '../program/compile.js';
import { docOf } from '../syntax/comments.js';
import { boxName, memberName, scopesOf, stemOf } from '../syntax/names.js';
import { type BoxNode, isAbstract, placeOfNode } from '../syntax/nodes.js';
import { oneLine } from '../syntax/type-text.js';
import { ts } from '../typescript.js';
import { type Box, boxesIn, isAmbient } from './boxes.js';
import { isMixin, type Link, linksOf, outsideSupertypesOf, usesOf } from './links.js';
import { attributesOf, memberNodesOf, operationsOf } from './members.js';

interface Found {
  readonly box: Box;
  readonly links: readonly Link[];
  readonly program: TS.Program;
}

const NOT_IN_A_NAME = /[^\p{L}\p{N}_$]+/gu;

interface Whereabouts {
  readonly folders: readonly string[];
  readonly stem: string;
  readonly scopes: readonly string[];
}

/** Ways to tell classes of one name apart, from the shortest to the surest. */
const PREFIXES: readonly ((where: Whereabouts, index: number) => readonly string[])[] = [
  ({ folders, stem, scopes }) => (scopes.length > 0 ? scopes : [folders.at(-1) ?? stem]),
  ({ stem, scopes }) => [stem, ...scopes],
  ({ folders, scopes }) => [...folders, ...scopes],
  ({ folders, stem, scopes }) => [...folders, stem, ...scopes],
  ({ stem }, index) => [`${stem}_${index + 1}`],
];

/**
 * The classes of some compiled code, and the lines between them.
 * @param folder Where prefixes for classes of one name are counted from.
 * @param withNeighbours Whether a line to a class in another of the project's files is kept, with an empty box.
 */
export function classDiagramOf(compiled: readonly Compiled[], folder: string, withNeighbours = false): ClassDiagram {
  const found = boxesOf(compiled).map(({ box, program }) => ({ box, program, links: linksOf(box, program) }));
  const neighbours = withNeighbours ? neighboursOf(found) : [];
  const names = uniqueNames([...found.map(({ box }) => box), ...neighbours], folder);
  const relations = found.flatMap(({ box, links }) =>
    links.flatMap(({ target, kind, ...rest }) => {
      const [from, to] = [names.get(box.id), names.get(target.id)];
      return from && to ? [{ kind, from, to, ...rest }] : [];
    }),
  );
  const classes = [...found.map((each) => classifierOf(each, names)), ...neighbours.map((box) => emptyBox(box, names))];
  const remark = neighbours.length > 0 ? 'Classes from other files are drawn without their members.' : undefined;
  const caption = classes.length > 0 ? remark : 'This code has no classes, interfaces or enums.';
  return { kind: 'class', classes, relations, caption, file: resolve(folder), line: 1 };
}

/**
 * A file that several projects import is drawn once, as its own project sees it. Descriptions of libraries count only
 * where there is nothing else.
 */
function boxesOf(compiled: readonly Compiled[]): Omit<Found, 'links'>[] {
  const all = compiled.flatMap(({ program, sources }) => {
    const roots = new Set(program.getRootFileNames().map((name) => resolve(name)));
    return sources.map((source) => ({ source, program, isRoot: roots.has(resolve(source.fileName)) }));
  });
  const boxes = groupsOf(all, ({ source }) => source.fileName)
    .map((copies) => copies.find(({ isRoot }) => isRoot) ?? copies[0])
    .flatMap(({ source, program }) => boxesIn(source, program.getTypeChecker()).map((box) => ({ box, program })));
  const own = boxes.filter(({ box }) => !isAmbient(box));
  return own.length > 0 ? own : boxes;
}

function neighboursOf(found: readonly Found[]): Box[] {
  const drawn = new Set(found.map(({ box }) => box.id));
  const targets = found.flatMap(({ links, program }) =>
    links
      .map(({ target }) => target)
      .filter((box) => !drawn.has(box.id) && !isLibrary(box.main.getSourceFile(), program) && !isAmbient(box)),
  );
  return distinctBy(targets, ({ id }) => id);
}

function emptyBox({ id, main }: Box, names: ReadonlyMap<string, string>): Classifier {
  return {
    name: names.get(id) ?? '',
    kind: kindOf(main),
    attributes: [],
    operations: [],
    literals: [],
    typeParameters: ts.isEnumDeclaration(main) ? undefined : main.typeParameters?.map(oneLine),
    ...placeOfNode(main),
  };
}

function classifierOf({ box, program }: Found, names: ReadonlyMap<string, string>): Classifier {
  const checker = program.getTypeChecker();
  const members = memberNodesOf(box.declarations);
  const outside = outsideSupertypesOf(box, checker, ({ id }) => names.has(id));
  const uses = new Set(usesOf(box, checker).flatMap(({ id }) => (id === box.id ? [] : (names.get(id) ?? []))));
  return {
    ...emptyBox(box, names),
    stereotypes: isMixin(box, checker) ? [MIXIN] : undefined,
    attributes: attributesOf(members, program),
    operations: operationsOf(members, checker),
    literals: members.filter(ts.isEnumMember).map((node) => ({ name: memberName(node), ...placeOfNode(node) })),
    note: box.declarations.map((node) => docOf(documented(node))).find(Boolean),
    outsideSupertypes: outside.length > 0 ? outside : undefined,
    uses: uses.size > 0 ? [...uses] : undefined,
  };
}

/** The doc comment of `const Order = class {…}` stands before the `const`. */
function documented(node: BoxNode): TS.Node {
  return ts.isVariableDeclaration(node.parent) ? node.parent.parent.parent : node;
}

function kindOf(node: BoxNode): ClassKind {
  if (ts.isInterfaceDeclaration(node)) return 'interface';
  if (ts.isEnumDeclaration(node)) return 'enum';
  return isAbstract(node) ? 'abstract' : 'class';
}

/** A name for each box, by its id. Boxes of one name get a prefix from their namespace, folder or file. */
function uniqueNames(boxes: readonly Box[], folder: string): Map<string, string> {
  return new Map(groupsOf(boxes, ({ main }) => boxName(main)).flatMap((group) => toldApart(group, folder)));
}

function toldApart(group: Group<Box>, folder: string): [id: string, name: string][] {
  const name = boxName(group[0].main);
  if (group.length === 1) return group.map(({ id }) => [id, name]);
  const attempts = PREFIXES.map((prefixOf) =>
    group.map((box, index): [string, string] => {
      const prefix = prefixOf(whereaboutsOf(box, name, folder), index);
      return [box.id, [...prefix.map((part) => part.replace(NOT_IN_A_NAME, '_')), name].join('.')];
    }),
  );
  return attempts.find((named) => new Set(named.map(([, unique]) => unique)).size === group.length) ?? [];
}

function whereaboutsOf({ main }: Box, name: string, folder: string): Whereabouts {
  const { fileName } = main.getSourceFile();
  return {
    folders: portablePath(folder, dirname(fileName))
      .split('/')
      .filter((part) => part !== '' && part !== '..'),
    stem: stemOf(fileName),
    scopes: scopesOf(main).filter((scope) => scope !== name),
  };
}
