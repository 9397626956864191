import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { OnResolveArgs, OnResolveResult, Plugin, PluginBuild } from 'esbuild';
import { PACKAGE_ROOT } from '../../files/package.js';
import { isInside, nearestFolderWith } from '../../files/paths.js';
import type { RunOptions } from '../run-options.js';

/** Packages that the tool lends to code that has no copy of its own. */
const LENT_PACKAGE = /^(vitest|fast-check|string-width|pure-rand)(\/|$)/;
const COMMONJS_PACKAGE = 'commonjs-package';
const ASKED_AGAIN = Symbol('asked again');

/** For each file, where each of its imports leads. */
export type Imports = Record<string, Record<string, string>>;

/** Finds imports, redirected where asked. Packages stay out of the bundle, for Node to load as it always would. */
export function resolvePlugin(options: RunOptions, imports: Imports): Plugin {
  return {
    name: 'resolve',
    setup(build) {
      build.onResolve({ filter: /./ }, async (request) => {
        if (request.pluginData === ASKED_AGAIN) return undefined;
        if (request.namespace === COMMONJS_PACKAGE || isBuiltin(request.path))
          return { path: request.path, external: true };
        const redirected = redirectedPath(request, options);
        const path = await find(build, { ...request, path: redirected ?? request.path });
        if (path === undefined) return { errors: [{ text: notFound(request.path, redirected) }] };
        (imports[request.importer] ??= {})[request.path] = path;
        if (isPackage(request.path, path)) return packageImport(path, request);
        // Only a file that esbuild has found by itself is compiled with the settings of its tsconfig.
        return redirected === undefined ? undefined : { path };
      });
      build.onLoad({ filter: /./, namespace: COMMONJS_PACKAGE }, ({ path }) => ({
        contents: `module.exports = require(${JSON.stringify(path)});`,
      }));
    },
  };
}

/** The path with its links followed, as esbuild gives it. It need not exist. */
export function realPath(path: string): string {
  const whole = resolve(path);
  if (existsSync(whole)) return realpathSync(whole);
  return dirname(whole) === whole ? whole : join(realPath(dirname(whole)), relative(dirname(whole), whole));
}

function redirectedPath({ path, resolveDir, kind }: OnResolveArgs, { redirect }: RunOptions): string | undefined {
  if (!redirect || !isPath(path) || kind === 'entry-point') return undefined;
  const target = realPath(resolve(resolveDir, path));
  const from = redirect.from.map(realPath).find((folder) => isInside(folder, target));
  return from && resolve(redirect.to, relative(from, target));
}

async function find(
  build: PluginBuild,
  { path, kind, importer, resolveDir }: OnResolveArgs,
): Promise<string | undefined> {
  for (const folder of LENT_PACKAGE.test(path) ? [resolveDir, PACKAGE_ROOT] : [resolveDir]) {
    const found = await build.resolve(path, { kind, importer, resolveDir: folder, pluginData: ASKED_AGAIN });
    if (found.errors.length === 0) return found.path;
  }
  return undefined;
}

function notFound(specifier: string, redirected: string | undefined): string {
  if (redirected)
    return `The code has no file ${basename(redirected).replace(/\.js$/, '.ts')}, which is imported here.`;
  return `Cannot find ${isPath(specifier) ? 'the file' : 'the package'} "${specifier}", which is imported here.`;
}

function isPath(specifier: string): boolean {
  return specifier.startsWith('.') || isAbsolute(specifier);
}

/** The way there counts, not just the place: a chapter inside the installed tool lies under node_modules too. */
function isPackage(specifier: string, file: string): boolean {
  return !isPath(specifier) && /\.([cm]?js|node)$/.test(file) && file.split(sep).includes('node_modules');
}

/** Node sees only some of a CommonJS package's names, so a one-line module hands esbuild all of them. */
function packageImport(file: string, { kind }: OnResolveArgs): OnResolveResult {
  if (kind === 'require-call' || kind === 'require-resolve') return { path: file, external: true };
  return isEsModule(file)
    ? { path: pathToFileURL(file).href, external: true }
    : { path: file, namespace: COMMONJS_PACKAGE };
}

function isEsModule(file: string): boolean {
  if (!file.endsWith('.js')) return file.endsWith('.mjs');
  const folder = nearestFolderWith(dirname(file), ['package.json']);
  return folder !== undefined && JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).type === 'module';
}
