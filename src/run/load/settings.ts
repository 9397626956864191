// esbuild can read a tsconfig by itself, but only in UTF-8, and it follows no `references`. So it is told what one says.
import { basename, dirname, join, resolve } from 'node:path';
import type { TsconfigRaw } from 'esbuild';
import { problemOf } from '../../code/program/problems.js';
import { type Tsconfig, TSCONFIG, Tsconfigs } from '../../code/program/tsconfig.js';
import { ts } from '../../code/typescript.js';
import type { Cache } from '../../files/cache.js';
import { nearestFolderWith } from '../../files/paths.js';
import { InputError } from '../../model/input-error.js';

/** The compiler numbers its syntax errors below this. */
const FIRST_OTHER_ERROR = 2000;

/** The tsconfig for the files of a folder. Throws InputError for one that is not JSON. */
async function tsconfigOf(folder: string, cache: Cache): Promise<Tsconfig | undefined> {
  const home = nearestFolderWith(folder, [TSCONFIG]);
  if (home === undefined) return undefined;
  const all = await cache.get(['tsconfigs', home], () => new Tsconfigs().above(join(home, TSCONFIG)));
  const tsconfig =
    all.find(({ covers }) => [...covers].some((file) => dirname(file) === folder)) ??
    all.find(({ covers }) => covers.size > 0) ??
    all[0];
  const error = tsconfig?.errors.find(({ code }) => code < FIRST_OTHER_ERROR);
  if (!error) return tsconfig;
  const { message, file, line } = problemOf(error, join(home, TSCONFIG));
  throw new InputError(`${basename(file)} cannot be read: ${message}`, 'Fix this line.', { file, line });
}

/** The settings that change what the code of a folder does when it runs. */
export async function settingsOf(folder: string, cache: Cache): Promise<TsconfigRaw> {
  const { options = {} } = (await tsconfigOf(folder, cache)) ?? {};
  const { jsx, jsxFactory, jsxFragmentFactory, jsxImportSource, target = ts.ScriptTarget.ESNext } = options;
  const compilerOptions = {
    experimentalDecorators: options.experimentalDecorators ?? false,
    useDefineForClassFields: options.useDefineForClassFields ?? target >= ts.ScriptTarget.ES2022,
    verbatimModuleSyntax: options.verbatimModuleSyntax ?? false,
    jsx: jsx === ts.JsxEmit.ReactJSX || jsx === ts.JsxEmit.ReactJSXDev ? 'react-jsx' : 'react',
    jsxFactory,
    jsxFragmentFactory,
    jsxImportSource,
  } as const;
  return { compilerOptions };
}

/** Where `paths` and `baseUrl` say to look for an import such as `@shop/cart`, in order. */
export async function aliasedPaths(specifier: string, folder: string, cache: Cache): Promise<string[]> {
  const { paths = {}, baseUrl, pathsBasePath } = (await tsconfigOf(folder, cache))?.options ?? {};
  const matches = Object.entries(paths).flatMap(([alias, targets]) => {
    const [start = '', end] = alias.split('*');
    const fits = end === undefined ? specifier === alias : specifier.startsWith(start) && specifier.endsWith(end);
    const middle = specifier.slice(start.length, specifier.length - (end?.length ?? 0));
    return fits ? [{ middle, targets }] : [];
  });
  // The alias that spells out most of the import wins.
  const [{ middle = '', targets = [] } = {}] = matches.sort((a, b) => a.middle.length - b.middle.length);
  const aliased = targets.map((target) => resolve(baseUrl ?? String(pathsBasePath), target.split('*').join(middle)));
  return [...aliased.filter((path) => !path.endsWith('.d.ts')), ...(baseUrl ? [resolve(baseUrl, specifier)] : [])];
}
