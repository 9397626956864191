// Each function gives a file's text with something put in, in that file's own line ends and indentation.
// None of them removes or moves a character. What is put in is written with `\n` and two spaces a level.
import type * as TS from 'typescript';
import { indentationOf, indented } from '../syntax/layout.js';
import type { BoxNode } from '../syntax/nodes.js';
import { ts } from '../typescript.js';

const OUR_LEVELS = /^(?: {2})+/gm;
const FIRST_INDENTATION = /^(?:\t|(?: {2})+)(?=[^\s*])/m;
/** What must stay at the very top of a file. */
const PREAMBLE = /^\uFEFF?(?:(?:#!|\/\/\/|\/\/ *@ts-).*\r?\n)*/;

export function withStatement(source: TS.SourceFile, statement: string): string {
  const { text } = source;
  const gap = text.trim() === '' ? '' : text.endsWith('\n') ? '\n' : '\n\n';
  return inserted(source, text.length, `${gap}${inStyleOf(source, statement)}\n`);
}

export function withImportStatement(source: TS.SourceFile, statement: string): string {
  const last = source.statements.findLast(ts.isImportDeclaration);
  if (last) return inserted(source, endWithComments(source, last.end), `\n${statement}`);
  return inserted(source, PREAMBLE.exec(source.text)?.[0].length ?? 0, `${statement}\n\n`);
}

/** A field goes after the other fields, and anything else goes last. */
export function withMember(box: BoxNode, member: string, isField: boolean): string {
  const source = box.getSourceFile();
  const members: readonly TS.Node[] = box.members;
  const before = members.findLast((node) => !isField || ts.isPropertyDeclaration(node) || ts.isPropertySignature(node));
  const position = endWithComments(source, before && !ts.isEnumDeclaration(box) ? before.end : edgeOfList(box));
  const [first] = members;
  const standsAlone = first && indentationOf(first) !== indentationOf(box);
  const margin = standsAlone ? indentationOf(first) : indentationOf(box) + levelOf(source);

  const isRoomy = !isField || member.includes('\n') || before?.getFullText().trim().includes('\n');
  const opening = before && isRoomy && !ts.isEnumDeclaration(box) ? '\n\n' : '\n';
  const isOnOneLine = !source.text.slice(position, box.end).includes('\n');
  const closing = isOnOneLine ? `\n${indentationOf(box)}` : first && !before ? '\n' : '';
  return inserted(source, position, opening + indented(inStyleOf(source, member), margin) + closing);
}

/** A value goes last, so that the numbers of the others stay as they were. */
export function withLiteral(box: TS.EnumDeclaration, name: string): string {
  const last = box.members.at(-1);
  const hasTexts = last?.initializer && !ts.isNumericLiteral(last.initializer);
  const text = withMember(box, hasTexts ? `${name} = '${name}',` : `${name},`, false);
  return last && !box.members.hasTrailingComma ? `${text.slice(0, last.end)},${text.slice(last.end)}` : text;
}

export function inserted({ text }: TS.SourceFile, position: number, addition: string): string {
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  return text.slice(0, position) + addition.replaceAll('\n', lineEnd) + text.slice(position);
}

function edgeOfList(box: BoxNode): number {
  return ts.isEnumDeclaration(box) ? box.members.end : box.members.pos;
}

/** A comment at the end of a line stays with that line. */
function endWithComments(source: TS.SourceFile, position: number): number {
  return ts.getTrailingCommentRanges(source.text, position)?.at(-1)?.end ?? position;
}

function levelOf(source: TS.SourceFile): string {
  return FIRST_INDENTATION.exec(source.text)?.[0] ?? '  ';
}

function inStyleOf(source: TS.SourceFile, code: string): string {
  const level = levelOf(source);
  return code.replace(OUR_LEVELS, (spaces) => level.repeat(spaces.length / 2));
}
