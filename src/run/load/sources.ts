import { SourceMap } from 'node:module';
import { basename, dirname, extname, join, relative, resolve, sep } from 'node:path';
import { type BuildFailure, type BuildOptions, type Loader, transform, type TsconfigRaw } from 'esbuild';
import { PACKAGE_ROOT } from '../../files/package.js';
import { exists, isInside, realPath } from '../../files/paths.js';
import { readText } from '../../files/read.js';
import { asInputError } from '../../files/system-error.js';
import type { Mutation } from '../../model/mutation.js';
import type { Failure } from '../../model/run.js';
import { instrument } from '../instrument/instrument.js';
import { type RunOptions, TEST_FILE } from '../run-options.js';
import type { Runtime } from '../runtime.js';
import { settingsOf } from './settings.js';

export interface Source {
  readonly contents: string;
  readonly loader: Loader;
  readonly mutations?: readonly Mutation[];
}

export const SOURCE_FILE = /\.([cm]?[jt]sx?|json)$/;

/** What runs and tests share, so that code means the same in both. The rest comes from each file's tsconfig. */
export const COMPILE_OPTIONS = {
  write: false,
  absWorkingDir: PACKAGE_ROOT,
  format: 'esm',
  platform: 'node',
  target: `node${process.versions.node}`,
  conditions: [],
  ignoreAnnotations: true,
  logLevel: 'silent',
  tsconfigRaw: {},
} as const satisfies BuildOptions;

/** The files of a program, each instrumented once for as long as it is unchanged. They are known by their real paths. */
export class Sources {
  private readonly code: string;
  private readonly givenPaths: ReadonlyMap<string, string>;
  /** For each file that was compiled ahead of its bundle, the way back to its own lines. */
  private readonly sourceMaps = new Map<string, string>();

  /** @param entries The scripts or the test files, as absolute paths. */
  constructor(
    entries: readonly string[],
    readonly options: RunOptions,
    readonly runtime: Runtime,
  ) {
    this.code = realPath(options.code);
    this.givenPaths = new Map(entries.map((entry) => [realPath(entry), entry]));
  }

  instrumented(path: string): Promise<Source> {
    const file = this.asGiven(path);
    const isInCode = isInside(this.code, path) && !relative(this.code, path).split(sep).includes('node_modules');
    const isTest = TEST_FILE.test(path);
    const [isStudied, isScript] = [isInCode && !isTest, this.givenPaths.has(path) && !isTest];
    const role = { isStudied, isScript, hasMutations: isStudied && !isScript && this.options.hasMutations === true };
    const loader = extname(path).replace(/^\.[cm]?/, '') as Loader;
    return this.runtime.cache.get(['instrument', file, role], () => {
      const text = readText(file);
      return {
        loader,
        ...(loader === 'json' ? { contents: text } : instrument({ file, text, ...role }, this.runtime.catalogue)),
      };
    });
  }

  /** A bundle is compiled with one set of settings. A file whose own tsconfig says otherwise is compiled first. */
  async inBundleWith(settings: TsconfigRaw, path: string, source: Source): Promise<Source> {
    const tsconfigRaw = await settingsOf(dirname(path), this.runtime.cache);
    const { contents, loader } = source;
    if (loader === 'json' || JSON.stringify(tsconfigRaw) === JSON.stringify(settings)) return source;
    const { target } = COMPILE_OPTIONS;
    const { code, map } = await transform(contents, {
      loader,
      tsconfigRaw,
      target,
      keepNames: true,
      sourcefile: path,
      sourcemap: true,
    });
    this.sourceMaps.set(path, map);
    return { contents: code, loader: loader.startsWith('ts') ? 'ts' : 'js' };
  }

  /** The path by which the caller knows a file, which differs from its real path where a link leads to it. */
  asGiven(path: string): string {
    const inCode = isInside(this.code, path) ? join(resolve(this.options.code), relative(this.code, path)) : path;
    return this.givenPaths.get(path) ?? inCode;
  }

  /** The failure behind an error from esbuild. An error of any other kind is the tool's own, and is thrown on. */
  failureOf(error: unknown, entry: string): Failure {
    const [first] = (error as Partial<BuildFailure>).errors ?? [];
    const kind = 'does-not-load';
    const refusal = asInputError(first?.detail ?? error);
    if (refusal)
      return { kind, message: refusal.message, file: refusal.at?.file ?? entry, line: refusal.at?.line ?? 1 };
    if (first?.detail?.errors) return this.failureOf(first.detail, entry);
    if (!first || first.detail) throw first?.detail ?? error;
    const { text, location } = first;
    if (!location || location.file === '<stdin>') return { kind, message: whyNotFound(entry), file: entry, line: 1 };
    const message = text.replace(/"[^"]*\/([^"/]+)" for import/, '"$1" for import');
    const path = resolve(PACKAGE_ROOT, location.file);
    const map = this.sourceMaps.get(path);
    const origin = map ? new SourceMap(JSON.parse(map)).findEntry(location.line - 1, location.column) : {};
    return {
      kind,
      message,
      file: this.asGiven(path),
      line: 'originalLine' in origin ? Number(origin.originalLine) + 1 : location.line,
    };
  }
}

function whyNotFound(script: string): string {
  if (!exists(script)) return 'There is no such file.';
  return `Only TypeScript and JavaScript can be run. Rename ${basename(script)} to end in .ts, in small letters.`;
}
