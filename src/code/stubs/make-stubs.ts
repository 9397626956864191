import { resolve } from 'node:path';
import type * as TS from 'typescript';
import { portablePath } from '../../files/paths.js';
import { filesUnder, readText } from '../../files/read.js';
import { fileImported } from '../module-paths.js';
import { compile } from '../program/compile.js';
import { looseProject } from '../program/projects.js';
import { sourceFilesAt, TYPESCRIPT_FILE } from '../program/source-files.js';
import { subjectOf } from '../syntax/names.js';
import { bodyOf, isStatic, parse } from '../syntax/nodes.js';
import { tokensOf } from '../syntax/tokens.js';
import { ts } from '../typescript.js';
import { stubFile, topLevelDeclarations } from './stub-file.js';
import { withoutUnusedImports } from './unused-imports.js';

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
