// The workbook has one version of the compiler. A project is read with the defaults of the version that it uses.
import { dirname, join } from 'node:path';
import type * as TS from 'typescript';
import { nearestFolderWith } from '../../files/paths.js';
import { ts } from '../typescript.js';
import { readForCompiler } from './host.js';

const PACKAGE = 'package.json';
/** Projects that name no version were mostly written for this one. */
const LAST_BEFORE_6 = 5.9;
const MAJOR_AND_MINOR = /(?<major>\d+)(?:\.(?<minor>\d))?/;
/** Codes for `module Shop {…}` and `import … assert {…}`, which version 6 no longer allows. */
const NEW_IN_VERSION_6 = new Set([1540, 2880]);

interface PackageJson {
  readonly version?: unknown;
  readonly dependencies?: { readonly typescript?: unknown };
  readonly devDependencies?: { readonly typescript?: unknown };
}

/** The version of TypeScript, as `5.4`, that the nearest package.json to name one has installed or asks for. */
export function compilerVersionFor(folder: string, filesRead: Set<string>): number | undefined {
  const home = nearestFolderWith(folder, [PACKAGE]);
  if (home === undefined) return undefined;
  const read = (file: string): PackageJson => {
    filesRead.add(file);
    return ts.readConfigFile(file, readForCompiler).config ?? {};
  };
  const { dependencies, devDependencies } = read(join(home, PACKAGE));
  const wanted = devDependencies?.typescript ?? dependencies?.typescript;
  if (wanted === undefined) return dirname(home) === home ? undefined : compilerVersionFor(dirname(home), filesRead);
  const installed = read(join(home, 'node_modules', 'typescript', PACKAGE)).version;
  const { major, minor = '9' } = MAJOR_AND_MINOR.exec(String(installed ?? wanted))?.groups ?? {};
  return major === undefined ? undefined : Number(`${major}.${minor}`);
}

export function isBeforeVersion6(version: number | undefined): boolean {
  return version !== undefined && version < 6;
}

/** A tsconfig's options, with what its own compiler assumes. */
export function withDefaultsOf(version: number = LAST_BEFORE_6, options: TS.CompilerOptions): TS.CompilerOptions {
  // Before version 6 the compiler took in every package of types unasked, and most projects still count on that.
  if (version >= 6) return { types: ['*'], ...options };
  const isForNode = (options.module ?? ts.ModuleKind.CommonJS) >= ts.ModuleKind.Node16;
  return {
    types: ['*'],
    strict: false,
    noUncheckedSideEffectImports: false,
    ...(!isForNode && { esModuleInterop: false, allowSyntheticDefaultImports: true }),
    ...(options.target === undefined && !isForNode && { useDefineForClassFields: false }),
    ...(version < 5.6 && { strictBuiltinIteratorReturn: false }),
    ...(version < 4.4 && { useUnknownInCatchVariables: false }),
    ...options,
  };
}

export function isErrorIn(version: number = LAST_BEFORE_6, { code }: TS.Diagnostic): boolean {
  return version >= 6 || !NEW_IN_VERSION_6.has(code);
}
