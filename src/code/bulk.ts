// How much code lies where.
import { basename } from 'node:path';
import type * as TS from 'typescript';
import { readText } from '../files/read.js';
import type { Classifier } from '../model/class-diagram.js';
import { groupBy } from '../model/lists.js';
import { boxName, subjectOf } from './syntax/names.js';
import { bodyOf, descendants, isBoxNode, parse, placeOfNode } from './syntax/nodes.js';
import { ts } from './typescript.js';

/** An operation, and how many names its body uses. */
export interface Bulk {
  /** Its class, or its file if it has none. */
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

/** For each `if`, `?:`, `&&` and `||` in a file, the class that it is in, or else the file's name. */
export function conditionsIn(file: string): string[] {
  return descendants(parse(file, readText(file)), isCondition).map((node) => ownerOf(node, file));
}

/** The classes of a file in whose operations or constructors one of these statements lies. */
export function classesRunIn(file: string, ran: readonly number[]): string[] {
  const hasRun = (member: TS.Node): boolean =>
    bodyOf(member) !== undefined && ran.some((offset) => member.pos <= offset && offset < member.end);
  return descendants(parse(file, readText(file)), ts.isClassLike)
    .filter(({ members }) => members.some(hasRun))
    .map(boxName);
}

/** The text that declares a class, interface or enum. */
export function declarationAt({ file, line, name }: Classifier): string {
  const source = parse(file, readText(file));
  const onItsLine = descendants(source, isBoxNode).filter((node) => placeOfNode(node).line === line);
  return (onItsLine.find((node) => node.name?.text === name) ?? onItsLine[0] ?? source).getText();
}

function ownerOf(node: TS.Node, file: string): string {
  return ts.findAncestor(node, ts.isClassLike)?.name?.text ?? basename(file);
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
