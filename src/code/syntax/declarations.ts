import type * as TS from 'typescript';
import { ts } from '../typescript.js';
import { descendants, hasModifier } from './nodes.js';

/** The names that a top-level statement declares, other than by importing them. */
export function namesDeclaredBy(statement: TS.Statement): string[] {
  const declarations: readonly TS.NamedDeclaration[] = ts.isVariableStatement(statement)
    ? statement.declarationList.declarations
    : [statement as TS.DeclarationStatement];
  return declarations.flatMap(({ name }) => (name && ts.isIdentifier(name) ? [name.text] : []));
}

/** The names that a piece of code takes from around it. It may list a local name too, but never misses one. */
export function namesUsedIn(node: TS.Node): Set<string> {
  const isReference = (name: TS.Identifier): boolean =>
    ts.isShorthandPropertyAssignment(name.parent) ||
    ts.isExportSpecifier(name.parent) ||
    (name.parent as TS.NamedDeclaration).name !== name;
  return new Set(
    descendants(node, ts.isIdentifier)
      .filter(isReference)
      .map(({ text }) => text),
  );
}

/** One name that a file imports. */
export interface Import {
  readonly name: string;
  readonly from: string;
  readonly node: TS.ImportClause | TS.NamespaceImport | TS.ImportSpecifier;
  readonly statement: TS.ImportDeclaration;
}

export function importsOf(source: TS.SourceFile): Import[] {
  return source.statements.filter(ts.isImportDeclaration).flatMap((statement) => {
    const { importClause: clause, moduleSpecifier } = statement;
    if (!clause || !ts.isStringLiteral(moduleSpecifier)) return [];
    const bindings = clause.namedBindings;
    const named = bindings && ts.isNamedImports(bindings) ? bindings.elements : [bindings ?? []].flat();
    return [clause, ...named].flatMap((node) =>
      node.name ? [{ name: node.name.text, from: moduleSpecifier.text, node, statement }] : [],
    );
  });
}

/** The name under which a file offers one of its top-level declarations, if it does. */
export function exportedName(name: string, declaration: TS.Statement): string | undefined {
  if (hasModifier(declaration, ts.SyntaxKind.DefaultKeyword)) return 'default';
  if (hasModifier(declaration, ts.SyntaxKind.ExportKeyword)) return name;
  const { statements } = declaration.getSourceFile();
  const listed = statements
    .filter(ts.isExportDeclaration)
    .flatMap(({ exportClause: list, moduleSpecifier }) =>
      list && !moduleSpecifier && ts.isNamedExports(list) ? list.elements : [],
    )
    .find((specifier) => (specifier.propertyName ?? specifier.name).text === name);
  const isDefault = statements.filter(ts.isExportAssignment).some(({ expression }) => expression.getText() === name);
  return listed?.name.text ?? (isDefault ? 'default' : undefined);
}
