import type { MemberName, SourceFile } from 'typescript';
import { ts } from '../../code/typescript.js';

const aliasesByFile = new WeakMap<SourceFile, ReadonlyMap<string, string>>();

/** What a name was called before an `import { A as B }` changed it. */
export function originalName(name: MemberName): string {
  const source = name.getSourceFile();
  const aliases = aliasesByFile.get(source) ?? aliasesIn(source);
  aliasesByFile.set(source, aliases);
  return aliases.get(name.text) ?? name.text;
}

function aliasesIn({ statements }: SourceFile): Map<string, string> {
  const specifiers = statements.filter(ts.isImportDeclaration).flatMap(({ importClause }) => {
    const bindings = importClause?.namedBindings;
    return bindings && ts.isNamedImports(bindings) ? [...bindings.elements] : [];
  });
  return new Map(specifiers.map(({ name, propertyName = name }) => [name.text, propertyName.text]));
}
