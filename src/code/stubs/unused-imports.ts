import MagicString from 'magic-string';
import type * as TS from 'typescript';
import { groupsOf } from '../../model/group-by.js';
import { importsOf, namesUsedIn, type Import } from '../syntax/declarations.js';
import { parse } from '../syntax/nodes.js';
import { ts } from '../typescript.js';

/** A file without the imports that nothing in it uses, other than from the modules that are worth pointing to. */
export function withoutUnusedImports(file: string, code: string, isWorthKeeping: (from: string) => boolean): string {
  const source = parse(file, code);
  const rest = source.statements.filter((statement) => !ts.isImportDeclaration(statement));
  const used = new Set(rest.flatMap((statement) => [...namesUsedIn(statement)]));
  const text = new MagicString(code);
  for (const group of groupsOf(importsOf(source), ({ statement }) => statement)) {
    const { statement, from } = group[0];
    const kept = isWorthKeeping(from) ? group : group.filter(({ name }) => used.has(name));
    if (kept.length === 0) text.remove(statement.getStart(), Math.min(statement.end + '\n'.length, code.length));
    else if (kept.length < group.length) keepOnly(kept, statement, text);
  }
  return text.toString().trimStart();
}

function keepOnly(kept: readonly Import[], statement: TS.ImportDeclaration, text: MagicString): void {
  const bindings = statement.importClause?.namedBindings;
  if (!bindings || !ts.isNamedImports(bindings)) return;
  const specifiers = kept.filter(({ node }) => ts.isImportSpecifier(node)).map(({ node }) => node.getText());
  text.overwrite(bindings.getStart(), bindings.end, `{ ${specifiers.join(', ')} }`);
}
