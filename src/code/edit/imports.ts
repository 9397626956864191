import type * as TS from 'typescript';
import { specifierFor } from '../module-paths.js';
import { importsOf } from '../syntax/declarations.js';
import { ts } from '../typescript.js';
import type { Codebase, Home } from './codebase.js';
import { inserted, withImportStatement } from './insertions.js';

interface Options {
  readonly homeOf?: (name: string) => Home | undefined;
  /** The classes to import for their types alone. */
  readonly typeOnly?: readonly string[];
}

export function isInScope(code: Codebase, file: string, name: string): boolean {
  return code.homeOf(name, file) !== undefined || importsOf(code.source(file)).some((each) => each.name === name);
}

/** Imports into a file those of these names that it lacks, and that some other file exports. */
export function addImports(code: Codebase, file: string, names: Iterable<string>, options: Options = {}): void {
  const { homeOf = (name: string) => code.homeOf(name), typeOnly = [] } = options;
  const wanted = [...new Set(names)].flatMap((name) => {
    const home = isInScope(code, file, name) ? undefined : homeOf(name);
    return home?.exportedAs && home.file !== file ? [{ name, home, order: `${home.file} ${name}` }] : [];
  });
  for (const { name, home } of wanted.sort((a, b) => (a.order < b.order ? -1 : 1))) {
    const isType =
      typeOnly.includes(name) || ts.isInterfaceDeclaration(home.node) || ts.isTypeAliasDeclaration(home.node);
    code.write(file, withImport(code.source(file), name, home, specifierFor(file, home.file), isType));
  }
}

function withImport(source: TS.SourceFile, name: string, { exportedAs }: Home, from: string, isType: boolean): string {
  const keywords = isType ? 'import type' : 'import';
  if (exportedAs === 'default') return withImportStatement(source, `${keywords} ${name} from '${from}';`);

  const specifier = exportedAs === name ? name : `${exportedAs} as ${name}`;
  const neighbour = importsOf(source).findLast(
    (each) =>
      each.from === from && ts.isImportSpecifier(each.node) && ts.isTypeOnlyImportDeclaration(each.node) === isType,
  );
  if (!neighbour) return withImportStatement(source, `${keywords} { ${specifier} } from '${from}';`);
  const isAnnotatedAlone = (neighbour.node as TS.ImportSpecifier).isTypeOnly;
  return inserted(source, neighbour.node.end, `, ${isAnnotatedAlone ? 'type ' : ''}${specifier}`);
}
