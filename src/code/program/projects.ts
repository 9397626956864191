import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type * as TS from 'typescript';
import { groupsOf } from '../../model/lists.js';
import { ts } from '../typescript.js';
import { compilerVersionFor, isBeforeVersion6, withDefaultsOf } from './compiler-version.js';
import type { Tsconfig, Tsconfigs } from './tsconfig.js';

/** Files that compile together. */
export interface Project {
  readonly files: readonly string[];
  readonly options: TS.CompilerOptions;
  /** All the tsconfig's files, which may declare globals that these rely on. */
  readonly background: readonly string[];
  readonly tsconfig?: Tsconfig;
  /** The version of TypeScript that it is written for, where it says. */
  readonly version?: number;
}

/** Sorts files by the tsconfig that covers them. Those that none covers are dropped, unless that is all of them. */
export function projectsOf(files: readonly string[], folder: string, tsconfigs: Tsconfigs): Project[] {
  const projects = groupsOf(files, (file) => tsconfigs.covering(file)).flatMap((group) => {
    const tsconfig = tsconfigs.covering(group[0]);
    if (!tsconfig) return [];
    const version = compilerVersionFor(dirname(tsconfig.file), tsconfigs.filesRead);
    const options = withDefaultsOf(version, tsconfig.options);
    return [{ files: group, options, background: [...tsconfig.covers], tsconfig, version }];
  });
  if (projects.length > 0) return projects;
  const loose = looseProject(files, folder, tsconfigs.above(files[0] ?? folder)[0]);
  const version = compilerVersionFor(folder, tsconfigs.filesRead);
  const { strict = false } = loose.tsconfig?.options ?? {};
  const older = { strict, noUncheckedSideEffectImports: false };
  return [{ ...loose, version, options: { ...loose.options, ...(isBeforeVersion6(version) && older) } }];
}

/** Strict about types, and easy about everything that depends on how the code is built and where it runs. */
export function looseProject(files: readonly string[], folder: string, nearest?: Tsconfig): Project {
  const ownTypes = dirname(dirname(createRequire(import.meta.url).resolve('@types/node/package.json')));
  const { paths, baseUrl, pathsBasePath, experimentalDecorators } = nearest?.options ?? {};
  const options: TS.CompilerOptions = {
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.Preserve,
    jsx: ts.JsxEmit.Preserve,
    strict: true,
    allowImportingTsExtensions: true,
    useDefineForClassFields: false,
    experimentalDecorators,
    types: ['node'],
    typeRoots: [join(folder, 'node_modules', '@types'), ownTypes],
    // Code that has been parted from its tsconfig often imports by paths from the top of its own folder.
    ...(paths || baseUrl
      ? { paths, baseUrl, pathsBasePath }
      : { paths: { '*': [join(folder, '*')] }, pathsBasePath: folder }),
  };
  return { files, options, background: [], tsconfig: nearest };
}
