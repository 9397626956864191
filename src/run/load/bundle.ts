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
import type { Failure } from '../../model/run.js';
import type { RunOptions } from '../run-options.js';
import type { Runtime } from '../runtime.js';
import { CYCLE_GUARD, type EarlyImport, earlyImportsIn, guarded, isEsModule } from './import-cycles.js';
import { ASKED_AGAIN, resolveImport } from './resolve.js';
import { settingsOf } from './settings.js';
import { COMPILE_OPTIONS, SOURCE_FILE, Sources } from './sources.js';

const COMMONJS_PACKAGE = 'commonjs-package';
const REQUIRE = `import { createRequire as __createRequire } from 'node:module';
  const require = __createRequire(${JSON.stringify(import.meta.url)});`;
/** Without a name, the whole of its URL would stand in every line of a stack trace. */
const NAME = '//# sourceURL=scripts.js';

/** The URL of an ES module whose default export has, under the path of each script, a function that loads it. */
type Bundle =
  { readonly url: string; readonly failure?: undefined } | { readonly url?: undefined; readonly failure: Failure };

/** Some scripts in one bundle, so that they share their classes, or else the reason why they cannot load. */
export async function bundle(scripts: readonly string[], options: RunOptions, runtime: Runtime): Promise<Bundle> {
  const sources = new Sources(scripts, options, runtime);
  try {
    const plain = await built(scripts, sources, []);
    const early = earlyImportsIn(plain.metafile, scripts.map(realPath));
    const { text } = early.length === 0 ? plain : await built(scripts, sources, early);
    return { url: `data:text/javascript;base64,${Buffer.from(text + NAME).toString('base64')}` };
  } catch (error) {
    return { failure: sources.failureOf(error, scripts[0] ?? options.code) };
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
