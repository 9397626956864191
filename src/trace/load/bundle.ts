import { AsyncResource } from 'node:async_hooks';
import { isBuiltin } from 'node:module';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  build,
  type Metafile,
  type OnLoadArgs,
  type OnResolveArgs,
  type OnResolveResult,
  type PluginBuild,
} from 'esbuild';
import { PACKAGE_ROOT } from '../../files/package.js';
import { realPath } from '../../files/paths.js';
import { InputError } from '../../model/input-error.js';
import type { Fault } from '../../model/run.js';
import type { RunOptions } from '../run-options.js';
import type { Runtime } from '../runtime.js';
import { CYCLE_GUARD, type EarlyImport, earlyImportsIn, guarded, isEsModule } from './import-cycles.js';
import { ASKED_AGAIN, resolveImport } from './resolve.js';
import { settingsOf } from './settings.js';
import { COMPILE_OPTIONS, SOURCE_FILE, Sources } from './sources.js';

const COMMONJS_PACKAGE = 'commonjs-package';
const REQUIRE =
  "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);";

interface Bundle {
  /** An ES module whose default export has, under the path of each script that can load, a function that loads it. */
  readonly text: string;
  /** The scripts that cannot load, and why. */
  readonly faults: ReadonlyMap<string, Fault>;
  readonly isSelfContained: boolean;
}

/** Some scripts in one bundle, so that they share their classes. A script that cannot load does not stop the others. */
export async function bundle(scripts: readonly string[], options: RunOptions, runtime: Runtime): Promise<Bundle> {
  const sources = new Sources(scripts, options, runtime);
  const whole = await tryBundle(scripts, sources);
  if (typeof whole === 'string') return { text: whole, faults: new Map(), isSelfContained: sources.areSelfContained };
  const faults = new Map<string, Fault>();
  for (const script of scripts) {
    const alone = await tryBundle([script], sources);
    if (typeof alone !== 'string') faults.set(script, alone);
  }
  const rest = await tryBundle(
    scripts.filter((script) => !faults.has(script)),
    sources,
  );
  if (typeof rest !== 'string') throw new InputError(rest.message, 'Run these scripts one at a time.', rest);
  return { text: rest, faults, isSelfContained: sources.areSelfContained };
}

async function tryBundle(scripts: readonly string[], sources: Sources): Promise<string | Fault> {
  try {
    const { text, metafile } = await built(scripts, sources, []);
    const early = earlyImportsIn(metafile, scripts.map(realPath));
    return early.length === 0 ? text : (await built(scripts, sources, early)).text;
  } catch (error) {
    return sources.faultOf(error, scripts[0] ?? sources.options.code);
  }
}

async function built(
  scripts: readonly string[],
  sources: Sources,
  early: readonly EarlyImport[],
): Promise<{ text: string; metafile: Metafile }> {
  const { options, runtime } = sources;
  const tsconfigRaw = await settingsOf(
    realPath(options.redirect?.to ?? dirname(scripts[0] ?? options.code)),
    runtime.cache,
  );
  const loaders = scripts.map((script) => JSON.stringify(script)).map((path) => `${path}: () => import(${path})`);
  // esbuild calls back from outside this work. Binding keeps what the callbacks read among its inputs.
  const onResolve = AsyncResource.bind((bundler: PluginBuild, request: OnResolveArgs) =>
    resolved(bundler, request, sources),
  );
  const onLoad = AsyncResource.bind(async ({ path }: OnLoadArgs) => {
    const { contents, loader } = await sources.instrumented(path);
    const source = await sources.inBundleWith(tsconfigRaw, path, { contents: guarded(path, contents, early), loader });
    return { ...source, resolveDir: dirname(path) };
  });
  const setup = (bundler: PluginBuild): void => {
    bundler.onResolve({ filter: /./ }, (request) => onResolve(bundler, request));
    bundler.onLoad({ filter: SOURCE_FILE, namespace: 'file' }, onLoad);
    bundler.onLoad({ filter: /./, namespace: COMMONJS_PACKAGE }, ({ path }) => ({
      contents: `module.exports = require(${JSON.stringify(path)});`,
    }));
  };
  const { outputFiles, metafile } = await build({
    ...COMPILE_OPTIONS,
    tsconfigRaw,
    stdin: { contents: `export default { ${loaders.join(', ')} };`, resolveDir: PACKAGE_ROOT },
    bundle: true,
    keepNames: true,
    metafile: true,
    banner: { js: REQUIRE + CYCLE_GUARD },
    plugins: [{ name: 'workbook', setup }],
  });
  return { text: outputFiles.map(({ text }) => text).join(''), metafile };
}

/** Packages stay out of the bundle, for Node to load as it always would. */
async function resolved(
  bundler: PluginBuild,
  request: OnResolveArgs,
  sources: Sources,
): Promise<OnResolveResult | undefined> {
  const { path, kind, namespace, pluginData } = request;
  if (pluginData === ASKED_AGAIN) return undefined;
  if (namespace === COMMONJS_PACKAGE || isBuiltin(path)) return { path, external: true };
  const found = await resolveImport(bundler, request, sources);
  if (found.kind === 'missing') return { errors: [{ text: found.message }] };
  // Only of a file that it has found by itself does esbuild know whether package.json makes it an ES module.
  if (found.kind !== 'package') return found.kind === 'source' ? undefined : { path: found.file };
  if (kind === 'require-call' || kind === 'require-resolve') return { path: found.file, external: true };
  // Node sees only some of a CommonJS package's names, so a one-line module hands esbuild all of them.
  return isEsModule(found.file)
    ? { path: pathToFileURL(found.file).href, external: true }
    : { path: found.file, namespace: COMMONJS_PACKAGE };
}
