import type * as TS from 'typescript';
import { readText } from '../files/read.js';
import { InputError } from '../model/input-error.js';
import { namesDeclaredBy } from './syntax/declarations.js';
import { textWithDoc } from './syntax/layout.js';
import { memberName } from './syntax/names.js';
import { isBoxNode, parse } from './syntax/nodes.js';
import { ts } from './typescript.js';

/**
 * Code to quote in a lesson, with its doc comment and with no line end after it.
 * @param member `Class`, `Class.member`, or the name of a function, type or constant. Left out, it is the whole
 * file without its imports.
 */
export function snippetOf(file: string, member?: string): string {
  const source = parse(file, readText(file));
  if (member === undefined) return withoutImports(source);
  const parts = namedParts(source);
  const found = parts.filter(({ name }) => name === member);
  if (found.length > 0) return found.map(({ node }) => textWithDoc(node)).join('\n\n');
  const names = [...new Set(parts.map(({ name }) => name))];
  throw new InputError(`This file declares no "${member}".`, `Name one of these: ${names.join(', ')}.`, { file });
}

function withoutImports(source: TS.SourceFile): string {
  const imports = source.statements.filter(ts.isImportDeclaration);
  const before = source.text.slice(0, imports[0]?.getStart() ?? 0);
  const rest = source.statements.filter((statement) => !ts.isImportDeclaration(statement));
  const after = [...rest, source.endOfFileToken].map((node) => node.getFullText()).join('');
  return (before + after.trimStart()).trim();
}

function namedParts(source: TS.SourceFile): { name: string; node: TS.Node }[] {
  return source.statements.flatMap((statement) => {
    const members: readonly TS.NamedDeclaration[] = isBoxNode(statement) ? statement.members : [];
    return namesDeclaredBy(statement).flatMap((name) => [
      { name, node: statement },
      ...members.map((node) => ({ name: `${name}.${memberName(node)}`, node })),
    ]);
  });
}
