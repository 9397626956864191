import { resolve } from 'node:path';
import type * as TS from 'typescript';
import { type ClassDiagram, type Classifier, type ClassKind, MIXIN } from '../../model/class-diagram.js';
import { pictureOf } from '../../model/forms.js';
import { distinctBy, groupsOf, remembered } from '../../model/lists.js';
import { bareName } from '../../model/names.js';
import { type Compiled, isLibrary } from '../program/compile.js';
import { docOf } from '../syntax/comments.js';
import { boxName, memberName } from '../syntax/names.js';
import { type BoxNode, isAbstract, placeOfNode } from '../syntax/nodes.js';
import { oneLine } from '../syntax/type-text.js';
import { ts } from '../typescript.js';
import { type Box, boxesIn, isAmbient } from './boxes.js';
import { constantsAmong } from './constants.js';
import { FormLinks, type Line } from './form-links.js';
import { docOfDeclaration, membersOfForm } from './form-members.js';
import { behind, type FormBox, formsIn } from './forms.js';
import { isMixin, type Link, linksOf, outsideSupertypesOf, usesOf } from './links.js';
import { attributesOf, memberNodesOf, operationsOf } from './members.js';
import { type Claimant, uniqueNames, withFormNames } from './unique-names.js';

interface Found {
  readonly box: Box;
  readonly links: readonly Link[];
  readonly program: TS.Program;
}

/**
 * The boxes of some compiled code, with those of every form, and the lines between them.
 * @param folder Where prefixes for classes of one name are counted from.
 * @param withNeighbours Whether a line to a class in another of the project's files is kept, with an empty box.
 */
export function classDiagramOf(compiled: readonly Compiled[], folder: string, withNeighbours = false): ClassDiagram {
  const sources = sourcesOf(compiled);
  const found = boxesOf(sources).map(({ box, program }) => ({ box, program, links: linksOf(box, program) }));
  const forms = sources.flatMap(({ source, program }) => formsIn(source, program).map((box) => ({ box, program })));
  const neighbours = withNeighbours ? neighboursOf(found) : [];
  const ofBoxes = uniqueNames([...found.map(({ box }) => box), ...neighbours].map(claimantOf), folder);
  const names = withFormNames(
    ofBoxes,
    forms.map(({ box }) => box),
    folder,
  );

  const linkers = new Map<TS.Program, FormLinks>();
  const linkerOf = (program: TS.Program): FormLinks => {
    const own = <Kind>(all: readonly { box: Kind; program: TS.Program }[]): Kind[] =>
      all.flatMap((each) => (each.program === program ? [each.box] : []));
    return remembered(linkers, program, () => new FormLinks(program, own(found), own(forms)));
  };
  const lines = [
    ...found.flatMap(({ box, links, program }) => [
      ...links.map(({ target, kind, ...rest }) => ({ kind, from: box.id, to: target.id, ...rest })),
      ...linkerOf(program).ofBox(box),
    ]),
    ...forms.flatMap(({ box, program }) => linkerOf(program).ofForm(box)),
  ];
  const relations = withoutWeakerLines(lines).flatMap((line) => {
    const [from, to] = [names.get(line.from), names.get(line.to)];
    return from && to ? [{ ...line, from, to }] : [];
  });

  const usedBy = (id: string, code: readonly TS.Node[], program: TS.Program): string[] | undefined => {
    const ids = [
      ...usesOf(code, program.getTypeChecker()).map((box) => box.id),
      ...code.flatMap((node) => linkerOf(program).namedIn(node)),
    ];
    const uses = new Set(ids.flatMap((each) => (each === id ? [] : (names.get(each) ?? []))));
    return uses.size > 0 ? [...uses] : undefined;
  };
  const classes = [
    ...found.map((each) => ({
      ...classifierOf(each, names),
      uses: usedBy(each.box.id, each.box.declarations, each.program),
    })),
    ...neighbours.map((box) => emptyBox(box, names)),
    ...forms.map(({ box, program }) => ({
      ...formClassifier(box, names, program.getTypeChecker()),
      uses: usedBy(box.id, box.form === 'type' ? [box.node] : box.bodies, program),
    })),
  ];
  const remark = neighbours.length > 0 ? 'Classes from other files are drawn without their members.' : undefined;
  const diagram: ClassDiagram = { kind: 'class', classes, relations, caption: remark, file: resolve(folder), line: 1 };
  const isEmpty = found.length === 0 && pictureOf(diagram).classes.length === 0;
  return isEmpty ? { ...diagram, caption: 'This code has no classes, interfaces or enums.' } : diagram;
}

/** A box depends on another just once, and only where no stronger line stands. */
function withoutWeakerLines(lines: readonly Line[]): Line[] {
  const endsOf = ({ from, to }: Line): string => `${from} ${to}`;
  const joined = new Set(lines.filter(({ kind }) => kind !== 'dependency').map(endsOf));
  return lines.filter((line) => line.kind !== 'dependency' || (!joined.has(endsOf(line)) && joined.add(endsOf(line))));
}

/** A file that several projects import is drawn once, as its own project sees it. */
function sourcesOf(compiled: readonly Compiled[]): { readonly source: TS.SourceFile; readonly program: TS.Program }[] {
  const all = compiled.flatMap(({ program, sources }) => {
    const roots = new Set(program.getRootFileNames().map((name) => resolve(name)));
    return sources.map((source) => ({ source, program, isRoot: roots.has(resolve(source.fileName)) }));
  });
  return groupsOf(all, ({ source }) => source.fileName).map(
    (copies) => copies.find(({ isRoot }) => isRoot) ?? copies[0],
  );
}

/** Descriptions of libraries count only where there is nothing else. */
function boxesOf(sources: ReturnType<typeof sourcesOf>): Omit<Found, 'links'>[] {
  const boxes = sources.flatMap(({ source, program }) =>
    boxesIn(source, program.getTypeChecker()).map((box) => ({ box, program })),
  );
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
  return {
    ...emptyBox(box, names),
    stereotypes: isMixin(box, checker) ? [MIXIN] : undefined,
    attributes: attributesOf(members, program),
    operations: operationsOf(members, checker),
    literals: members
      .filter(ts.isEnumMember)
      .map((node) => ({ name: bareName(memberName(node)), ...placeOfNode(node) })),
    note: box.declarations.map((node) => docOf(documented(node))).find(Boolean),
    outsideSupertypes: outside.length > 0 ? outside : undefined,
    constants: constantsAmong(members, checker),
  };
}

function formClassifier(box: FormBox, names: ReadonlyMap<string, string>, checker: TS.TypeChecker): Classifier {
  const { node, heading, form } = box;
  const variables =
    form === 'module'
      ? [...box.members, ...box.hidden].flatMap((each) => behind(each, checker).valueDeclaration ?? [])
      : [];
  return {
    name: names.get(box.id) ?? '',
    kind: 'class',
    stereotypes: [form],
    ...membersOfForm(box, checker),
    typeParameters: ts.isTypeAliasDeclaration(node) ? node.typeParameters?.map(oneLine) : undefined,
    note: form === 'module' ? undefined : docOfDeclaration(heading),
    constants: constantsAmong(variables, checker),
    ...placeOfNode(heading),
    ...(form === 'module' && { line: 1 }),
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

function claimantOf({ id, main }: Box): Claimant {
  return { id, name: boxName(main), node: main };
}
