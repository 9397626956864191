import { resolve } from 'node:path';
import MagicString from 'magic-string';
import type * as TS from 'typescript';
import { portablePath } from '../../files/paths.js';
import { filesUnder, readText } from '../../files/read.js';
import { groupsOf } from '../../model/lists.js';
import { fileImported } from '../module-paths.js';
import { compile } from '../program/compile.js';
import { looseProject } from '../program/projects.js';
import { sourceFilesAt, TYPESCRIPT_FILE } from '../program/source-files.js';
import { type Import, importsOf, namesUsedIn } from '../syntax/declarations.js';
import { subjectOf } from '../syntax/names.js';
import { bodyOf, isStatic, parse } from '../syntax/nodes.js';
import { tokensOf } from '../syntax/tokens.js';
import { ts } from '../typescript.js';
import { stubFile, topLevelDeclarations } from './stub-file.js';

interface StubRequest {
  /** The folder of finished code. */
  readonly solution: string;
  /** The folder of the version before it. What that already had is not stubbed. */
  readonly previous?: string;
  /** Paths within the solution of the files that are copied whole. */
  readonly given: readonly string[];
}

/** The starting point of an exercise: each file of a solution, by its path within the folder, with stubs for bodies. */
export function makeStubs({ solution, previous, given }: StubRequest): Map<string, string> {
  const folder = resolve(solution);
  const { program } = compile(looseProject(sourceFilesAt(folder), folder), folder);
  const done = new Set(previous === undefined ? [] : sourceFilesAt(resolve(previous)).flatMap(fingerprintsIn));
  const isToDo = (declaration: TS.NamedDeclaration): boolean => !done.has(fingerprintOf(declaration));

  return new Map(
    filesUnder(folder).map((file) => {
      const name = portablePath(folder, file);
      const source = TYPESCRIPT_FILE.test(file) && !given.includes(name) ? program.getSourceFile(file) : undefined;
      if (!source) return [name, readText(file)];
      const stubbed = stubFile(source, program.getTypeChecker(), isToDo);
      // An import of a package, or of what is given, tells the student where to find it.
      const isGiven = (from: string): boolean => !from.startsWith('.') || given.includes(fileImported(name, from) ?? '');
      return [name, withoutUnusedImports(name, stubbed, isGiven)];
    }),
  );
}

function fingerprintsIn(file: string): string[] {
  return topLevelDeclarations(parse(file, readText(file)))
    .flatMap((node): readonly TS.NamedDeclaration[] => (ts.isClassDeclaration(node) ? node.members : [node]))
    .map(fingerprintOf);
}

/** What a declaration is and what it does, whatever its comments, layout and modifiers. */
function fingerprintOf(node: TS.NamedDeclaration): string {
  const work = bodyOf(node) ?? (ts.isPropertyDeclaration(node) ? node.initializer : undefined);
  return [subjectOf(node), node.kind, isStatic(node), work ? tokensOf(work) : ''].join('\n');
}

/** A file without the imports that nothing in it uses, other than from the modules that are worth pointing to. */
function withoutUnusedImports(file: string, code: string, isWorthKeeping: (from: string) => boolean): string {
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
