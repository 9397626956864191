import { dirname, resolve } from 'node:path';
import type * as TS from 'typescript';
import type { ClassDiagram } from '../../model/class-diagram.js';
import type { Finding } from '../../model/finding.js';
import { InputError } from '../../model/input-error.js';
import { distinctBy } from '../../model/lists.js';
import type { StubEntry } from '../../model/run.js';
import { counted } from '../../model/words.js';
import { compile, type Compiled, isLibrary } from '../program/compile.js';
import { forgetTrees } from '../program/host.js';
import { isStackOverflow } from '../program/load.js';
import { withoutEchoes } from '../program/packages.js';
import { DOES_NOT_COMPILE, problemOf } from '../program/problems.js';
import { type Project, projectsOf } from '../program/projects.js';
import { sourceFilesAt } from '../program/source-files.js';
import { Tsconfigs } from '../program/tsconfig.js';
import { isStubBody } from '../stubs/is-stub.js';
import { subjectOf } from '../syntax/names.js';
import { bodyOf, descendants, placeOfNode } from '../syntax/nodes.js';
import { prototypeClassesIn } from '../syntax/old-forms.js';
import { keepCompiledCode } from '../typescript.js';
import { classDiagramOf } from './class-diagram.js';

export interface CodeModel {
  /** It has every literal, alias and module too. See model/forms.ts for what to show of them. */
  readonly diagram: ClassDiagram;
  /** The compiler's errors in the files that were drawn. */
  readonly problems: Finding[];
  /** Every file of the project that was read, its tsconfig too. */
  readonly files: string[];
  /** Every body that is still a stub, those of free functions too. */
  readonly stubs: StubEntry[];
  /** The programs that all this was read from, so that nothing else need compile them again. */
  readonly compiled: readonly Compiled[];
}

/** The class diagram of a TypeScript file or folder. Code with errors is drawn as far as it can be understood. */
export function extractClasses(path: string): CodeModel {
  try {
    const model = modelOf(resolve(path));
    keepCompiledCode();
    return model;
  } catch (error) {
    forgetTrees();
    if (!isStackOverflow(error)) throw error;
    const fix = 'Split its longest expression into smaller ones.';
    throw new InputError('This code is nested too deeply for the compiler.', fix, { file: resolve(path) });
  }
}

function modelOf(path: string): CodeModel {
  const files = sourceFilesAt(path);
  const isOneFile = files[0] === path;
  const folder = isOneFile ? dirname(path) : path;
  const tsconfigs = new Tsconfigs();
  const projects = projectsOf(files, folder, tsconfigs);
  const compiled = projects.map((project) => compile(project, path));

  const unreadable = new Map(compiled.flatMap((each) => [...each.unreadable]));
  if (files.every((file) => unreadable.has(file))) throw [...unreadable.values()][0];

  const sources = distinctBy(
    compiled.flatMap((each) => each.sources),
    ({ fileName }) => fileName,
  );
  const diagram = classDiagramOf(compiled, folder, isOneFile);
  return {
    diagram: {
      ...diagram,
      file: path,
      caption:
        [
          diagram.caption ?? leftOutRemark(files, sources),
          ...sources.flatMap(prototypeClassesIn).map(({ message }) => message),
        ]
          .filter(Boolean)
          .join(' ') || undefined,
    },
    problems: [
      ...[...unreadable].map(([file, error]) => error.toFinding(DOES_NOT_COMPILE, file)),
      ...problemsOf(projects, compiled, path),
    ],
    files: [...new Set([...compiled.flatMap(projectFilesOf), ...tsconfigs.filesRead])],
    stubs: sources.flatMap(stubsIn),
    compiled,
  };
}

function problemsOf(projects: readonly Project[], compiled: readonly Compiled[], path: string): Finding[] {
  const problems = [
    ...projects.flatMap(({ tsconfig }) => tsconfig?.errors.map((error) => problemOf(error, tsconfig.file)) ?? []),
    ...compiled.flatMap(({ errors, program }) => {
      const options = program.getCompilerOptions();
      return withoutEchoes(errors, options).map((error) => problemOf(error, path, options));
    }),
  ];
  return distinctBy(problems, ({ file, line, message }) => `${file}:${line}:${message}`);
}

function leftOutRemark(files: readonly string[], sources: readonly TS.SourceFile[]): string | undefined {
  const drawn = new Set(sources.map(({ fileName }) => resolve(fileName)));
  const count = files.filter((file) => !drawn.has(file)).length;
  if (count === 0) return undefined;
  return `Not drawn: ${counted(count, 'file')} that tsconfig.json leaves out.`;
}

function projectFilesOf({ program }: Compiled): string[] {
  return program
    .getSourceFiles()
    .filter((source) => !isLibrary(source, program))
    .map(({ fileName }) => resolve(fileName));
}

function stubsIn(source: TS.SourceFile): StubEntry[] {
  return descendants(source, (node): node is TS.Block => isStubBody(node))
    .filter(({ parent }) => bodyOf(parent) !== undefined)
    .map(({ parent }) => ({ subject: subjectOf(parent), ...placeOfNode(parent) }));
}
