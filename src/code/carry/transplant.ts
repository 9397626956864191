import MagicString from 'magic-string';
import type * as TS from 'typescript';
import { CONSTRUCTOR } from '../../model/class-diagram.js';
import { distinctBy, groupsOf } from '../../model/lists.js';
import { addImports, isInScope } from '../edit/imports.js';
import { withImportStatement, withLiteral, withMember, withStatement } from '../edit/insertions.js';
import { fileImported } from '../module-paths.js';
import { importsOf, namesDeclaredBy, namesUsedIn } from '../syntax/declarations.js';
import { textWithDoc } from '../syntax/layout.js';
import { memberName } from '../syntax/names.js';
import { isBoxNode } from '../syntax/nodes.js';
import { ts } from '../typescript.js';
import type { Arrivals } from './arrivals.js';
import { fittedTo } from './member-stub.js';
import { counterpart, type Declaration, declarationsIn, membersOf, type Versions } from './versions.js';

/** Code that was copied from a file of the reference into a file of the student's. */
export interface Graft {
  readonly subject: string;
  readonly node: TS.Node;
  readonly host: string;
}

/** Copies in each new declaration. A file that is new as a whole comes just as it is. */
export function addDeclarations(arrivals: Arrivals, { own, next }: Versions): Graft[] {
  const byFile = groupsOf(arrivals.welcome, ({ file }) => file).map((group) => ({
    group,
    host: arrivals.hostOf(group[0].file),
  }));
  return byFile.flatMap(({ group, host }) => {
    const { file } = group[0];
    if (!own.has(host) && group.length === declarationsIn(next, file).length) {
      own.write(host, next.source(file).text);
    } else {
      for (const { node } of distinctBy(group, (each) => each.node)) {
        own.write(host, withStatement(own.source(host), textWithDoc(node)));
      }
    }
    return group.map(({ name, node }) => ({ subject: name, node, host }));
  });
}

/** The members that a class gains in the reference and that the student's class lacks, by name. */
export function newMembersOf(declaration: Declaration, { own, previous }: Versions): [string, TS.NamedDeclaration[]][] {
  const known = [membersOf(counterpart(declaration, previous)), membersOf(counterpart(declaration, own))];
  return [...membersOf(declaration)].filter(([key]) => !known.some((members) => members.has(key)));
}

/** A constructor and its parameter properties are not copied, because they change how the class is created. */
export function isCopyable([node]: readonly TS.NamedDeclaration[]): boolean {
  return node !== undefined && !ts.isParameter(node) && memberName(node) !== CONSTRUCTOR;
}

export function addMembers(declaration: Declaration, arrivals: Arrivals, versions: Versions): Graft[] {
  const { own } = versions;
  const host = counterpart(declaration, own)?.file;
  if (host === undefined || own.isBroken(host)) return [];
  return newMembersOf(declaration, versions).flatMap(([, nodes]) => {
    if (!isCopyable(nodes) || nodes.some((node) => arrivals.lackedBy(node, declaration.file, host).length > 0)) {
      return [];
    }
    return nodes.flatMap((node) => {
      const box = own.homeOf(declaration.name, host)?.node;
      if (!box || !isBoxNode(box) || box.kind !== declaration.node.kind) return [];
      const isField = ts.isPropertyDeclaration(node) || ts.isPropertySignature(node);
      own.write(
        host,
        ts.isEnumDeclaration(box) ? withLiteral(box, memberName(node)) : withMember(box, fittedTo(box, node), isField),
      );
      return [{ subject: `${declaration.name}.${memberName(node)}`, node, host }];
    });
  });
}

/** In a file that came whole, points each import at the place where the student keeps that name. */
export function redirectImports(file: string, { own }: Versions): void {
  const source = own.source(file);
  const isAstray = ({ name, from }: { name: string; from: string }): boolean => {
    const [target, home] = [fileImported(file, from), own.homeOf(name)];
    return target !== undefined && home?.exportedAs !== undefined && (home.file !== target || home.exportedAs !== name);
  };
  const astray = groupsOf(importsOf(source), ({ statement }) => statement).filter((group) => group.some(isAstray));
  if (astray.length === 0) return;
  const text = new MagicString(source.text);
  for (const [{ statement }] of astray) text.remove(statement.getStart(), source.text.indexOf('\n', statement.end) + 1);
  own.write(file, text.toString().trimStart());
  addImports(
    own,
    file,
    astray.flat().map(({ name }) => name),
  );
}

export function importWhatIsNeeded({ node, host }: Graft, { own }: Versions): void {
  const used = namesUsedIn(node);
  const source = node.getSourceFile();
  const imported = importsOf(source).filter(({ name }) => used.has(name));
  for (const { name, from, statement } of imported) {
    if (from.startsWith('.') || isInScope(own, host, name)) continue;
    own.write(host, withImportStatement(own.source(host), statement.getText()));
  }
  const declared = source.statements.flatMap(namesDeclaredBy).filter((name) => used.has(name));
  const typeOnly = imported.filter((each) => ts.isTypeOnlyImportDeclaration(each.node)).map(({ name }) => name);
  addImports(own, host, [...imported.map(({ name }) => name), ...declared], { typeOnly });
}
