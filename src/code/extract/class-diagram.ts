import { resolve } from 'node:path';
import type * as TS from 'typescript';
import { type ClassDiagram, type Classifier, type ClassKind, MIXIN } from '../../model/class-diagram.js';
import { distinctBy, groupsOf } from '../../model/group-by.js';
import { isLibrary, type Compiled } from '../program/compile.js';
import { docOf } from '../syntax/comments.js';
import { memberName } from '../syntax/names.js';
import { isAbstract, placeOfNode, type BoxNode } from '../syntax/nodes.js';
import { oneLine } from '../syntax/type-text.js';
import { ts } from '../typescript.js';
import { boxesIn, isAmbient, type Box } from './boxes.js';
import { isMixin, linksOf, outsideSupertypesOf, usesOf, type Link } from './links.js';
import { attributesOf, memberNodesOf, operationsOf } from './members.js';
import { uniqueNames } from './unique-names.js';

interface Found {
  readonly box: Box;
  readonly links: readonly Link[];
  readonly program: TS.Program;
}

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
