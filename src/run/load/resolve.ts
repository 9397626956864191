import { AsyncResource } from 'node:async_hooks';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { build, type ImportKind, type Message, type PluginBuild } from 'esbuild';
import type { Cache } from '../../files/cache.js';
import { noteInput } from '../../files/inputs.js';
import { PACKAGE_ROOT } from '../../files/package.js';
import { isInside, nearestFolderWith, realPath } from '../../files/paths.js';
import { speltAsOnDisk } from '../../files/spelling.js';
import { InputError } from '../../model/input-error.js';
import type { Confinement } from '../confinement.js';
import type { RunOptions } from '../run-options.js';
import { aliasedPaths } from './settings.js';
import { COMPILE_OPTIONS, type Sources } from './sources.js';

/** Packages that the tool lends to code that has no copy of its own. */
const LENT_PACKAGE = /^(vitest|fast-check|string-width|pure-rand)(\/|$)/;
/** Annotates the question that is put to esbuild here, so that a plugin does not answer it. */
export const ASKED_AGAIN = Symbol('asked again');

export interface Import {
  readonly path: string;
  readonly kind: ImportKind;
  readonly resolveDir: string;
}

export type Resolution =
  | { readonly kind: 'source' | 'redirected' | 'package'; readonly file: string }
  | { readonly kind: 'missing'; readonly message: string };

export type Resolver = Pick<PluginBuild, 'resolve'>;

/** esbuild lends its resolver only to a plugin, and only during a build. So the work is done inside an empty one. */
export async function withResolver<Result>(work: (resolver: Resolver) => Promise<Result>): Promise<Result> {
  const boundWork = AsyncResource.bind(work);
  let result: Promise<Result> | undefined;
  const setup = (plugin: PluginBuild): void =>
    plugin.onStart(async () => void (await Promise.allSettled([(result = boundWork(plugin))])));
  await build({ ...COMPILE_OPTIONS, stdin: { contents: '' }, bundle: true, plugins: [{ name: 'resolver', setup }] });
  return result as Promise<Result>;
}

/** Finds the file that an import names, redirected where asked. */
export async function resolveImport(
  resolver: Resolver,
  request: Import,
  { options, runtime }: Sources,
): Promise<Resolution> {
  const { path, kind, resolveDir } = request;
  const found = await runtime.cache.get(['resolve', path, kind, resolveDir, options.code, options.redirect], () =>
    find(resolver, request, options, runtime.cache),
  );
  if (!runtime.confinement || mayImport(runtime.confinement, request, found, options.code)) return found;
  return { kind: 'missing', message: `"${path}", which is imported here, is not part of what was handed in.` };
}

/** Sources are read here and not in the child, so its permissions do not cover them. */
function mayImport({ home }: Confinement, { resolveDir }: Import, found: Resolution, code: string): boolean {
  if (found.kind === 'missing' || found.kind === 'package') return true;
  return !isInside(home, resolveDir) || [home, code].some((folder) => isInside(folder, found.file));
}

async function find(resolver: Resolver, request: Import, options: RunOptions, cache: Cache): Promise<Resolution> {
  const { path, kind, resolveDir } = request;
  const redirected = redirectedPath(request, options);
  // The answer changes when a file is added, or a package is installed.
  if (isAbsolute(path)) noteInput(path);
  else if (isPath(path)) noteInput(dirname(redirected ?? resolve(resolveDir, path)));
  else nearestFolderWith(resolveDir, [join('node_modules', path.split('/')[0] ?? '')]);

  // The compiler reports an import of the code's in the wrong case, so it need not stop the runs too.
  const spelt = isInside(options.code, resolveDir) ? speltAsOnDisk(path, resolveDir) : path;
  const aliased = isPath(path) ? [] : await aliasedPaths(path, resolveDir, cache);
  const attempts = [
    ...aliased.map((target) => ({ target, folder: resolveDir })),
    ...(LENT_PACKAGE.test(path) ? [resolveDir, PACKAGE_ROOT] : [resolveDir]).map((folder) => ({
      target: redirected ?? spelt,
      folder,
    })),
  ];
  for (const target of aliased) noteInput(dirname(target));
  for (const { target, folder } of attempts) {
    const found = await resolver.resolve(target, { kind, resolveDir: folder, pluginData: ASKED_AGAIN });
    found.errors.forEach(refuseBrokenPackageJson);
    if (found.errors.length > 0) continue;
    return {
      kind: isPackage(path, found.path) ? 'package' : target === path ? 'source' : 'redirected',
      file: found.path,
    };
  }
  noteInput(options.code);
  const message = redirected
    ? `The code has no file ${basename(redirected).replace(/\.js$/, '.ts')}, which is imported here.`
    : `Cannot find ${isPath(path) ? 'the file' : 'the package'} "${path}", which is imported here.`;
  return { kind: 'missing', message };
}

function refuseBrokenPackageJson({ text, location }: Message): void {
  if (!location?.file.endsWith('package.json')) return;
  const file = resolve(PACKAGE_ROOT, location.file);
  noteInput(file);
  const message = `package.json cannot be read: ${text}. Node needs it to be JSON, saved as UTF-8.`;
  throw new InputError(message, 'Fix it, or save it again.', { file, line: location.line });
}

function redirectedPath({ path, resolveDir }: Import, { redirect }: RunOptions): string | undefined {
  if (!redirect || !isPath(path)) return undefined;
  const target = realPath(resolve(resolveDir, path));
  const from = redirect.from.map(realPath).find((folder) => isInside(folder, target));
  return from && resolve(redirect.to, relative(from, target));
}

function isPath(specifier: string): boolean {
  return specifier.startsWith('.') || isAbsolute(specifier);
}

/** The way there counts, not just the place: a chapter inside the installed tool lies under node_modules too. */
function isPackage(specifier: string, file: string): boolean {
  return !isPath(specifier) && /\.([cm]?js|node)$/.test(file) && file.split(sep).includes('node_modules');
}
