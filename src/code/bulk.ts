// How much code lies where.
import { basename } from 'node:path';
import type * as TS from 'typescript';
import { readText } from '../files/read.js';
import type { Classifier } from '../model/class-diagram.js';
import { groupBy } from '../model/lists.js';
import { FACADE } from '../model/names.js';
import { literalName } from './syntax/literals.js';
import { boxName, isMemberOfNamedLiteral, subjectOf } from './syntax/names.js';
import { bodyOf, descendants, isBoxNode, parse, placeOfNode } from './syntax/nodes.js';
import { ts } from './typescript.js';

/** An operation, and how many names its body uses. */
export interface Bulk {
  /** Its class or named literal, or its file if it has neither. */
  readonly owner: string;
  readonly subject: string;
  readonly size: number;
}

/** @param ran Where each statement that has run starts. If it is given, the other statements weigh nothing. */
export function bulksIn(file: string, ran?: ReadonlySet<number>): Bulk[] {
  const words = descendants(parse(file, readText(file)), ts.isMemberName)
    .filter((word) => ts.findAncestor(word, isBody))
    .filter((word) => ran?.has(ts.findAncestor(word, isStep)?.getStart() ?? -1) ?? true);
  return [...groupBy(words, subjectOf)].map(([subject, { 0: first, length }]) => ({
    owner: ownerOf(first, file),
    subject,
    size: length,
  }));
}

/** For each `if`, `?:`, `&&` and `||` in a file, the name of the class or the function that it is in. */
export function conditionsIn(file: string): string[] {
  return descendants(parse(file, readText(file)), isCondition).map((node) => subjectOf(node).split('.')[0] ?? '');
}

/** The classes of a file in whose operations or constructors one of these statements lies. */
export function classesRunIn(file: string, ran: readonly number[]): string[] {
  const hasRun = (member: TS.Node): boolean =>
    bodyOf(member) !== undefined && ran.some((offset) => member.pos <= offset && offset < member.end);
  return descendants(parse(file, readText(file)), ts.isClassLike)
    .filter(({ members }) => members.some(hasRun))
    .map(boxName);
}

/** A top-level function, a variable with functions in it, or an alias. */
export interface Unit {
  /** A function's ends in `()`. */
  readonly name: string;
  readonly text: string;
}

/** What a file declares beside its classes, interfaces, enums and plain data. */
export function unitsIn(file: string): Unit[] {
  return parse(file, readText(file)).statements.flatMap((statement) => {
    const nodes: readonly TS.NamedDeclaration[] = ts.isVariableStatement(statement)
      ? statement.declarationList.declarations
      : [statement as TS.DeclarationStatement];
    return nodes.flatMap((node) => {
      const isFunction = bodyOf(node) !== undefined;
      const hasCode =
        ts.isVariableDeclaration(node) &&
        descendants(node, ts.isFunctionLike).some(bodyOf) &&
        descendants(node, ts.isClassLike).length === 0;
      const name = `${node.name?.getText() ?? basename(file)}${isFunction ? '()' : ''}`;
      return isFunction || hasCode || ts.isTypeAliasDeclaration(node) ? { name, text: node.getText() } : [];
    });
  });
}

/** The text that declares a class, interface or enum. */
export function declarationAt({ file, line, name }: Classifier): string {
  const source = parse(file, readText(file));
  const onItsLine = descendants(source, isBoxNode).filter((node) => placeOfNode(node).line === line);
  return (onItsLine.find((node) => node.name?.text === name) ?? onItsLine[0] ?? source).getText();
}

function ownerOf(node: TS.Node, file: string): string {
  // The facade's literal only passes calls on, and is no second place for the work of that file.
  const member = basename(file) === FACADE ? undefined : ts.findAncestor(node, isMemberOfNamedLiteral);
  return ts.findAncestor(node, ts.isClassLike)?.name?.text ?? (member ? literalName(member.parent) : basename(file));
}

function isCondition(node: TS.Node): node is TS.Node {
  const { IfStatement, ConditionalExpression, AmpersandAmpersandToken, BarBarToken } = ts.SyntaxKind;
  return [IfStatement, ConditionalExpression, AmpersandAmpersandToken, BarBarToken].includes(node.kind);
}

function isBody(node: TS.Node): boolean {
  return (
    node.parent !== undefined && ts.isFunctionLike(node.parent) && 'body' in node.parent && node.parent.body === node
  );
}

/** A statement, or an arrow function's one expression. */
function isStep(node: TS.Node): boolean {
  return !ts.isBlock(node) && (ts.isStatement(node) || isBody(node));
}
