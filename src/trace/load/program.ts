import { dirname, extname, join, relative, resolve, sep } from 'node:path';
import { build, type BuildFailure, type Loader, type Message, type OnLoadResult, type Plugin } from 'esbuild';
import { PACKAGE_ROOT } from '../../files/package.js';
import { isInside } from '../../files/paths.js';
import { readText } from '../../files/read.js';
import { asInputError } from '../../files/system-error.js';
import { InputError } from '../../model/input-error.js';
import type { Fault } from '../../model/run.js';
import { Catalogue } from '../instrument/catalogue.js';
import { instrument } from '../instrument/instrument.js';
import { type RunOptions, TEST_FILE } from '../run-options.js';
import { COMPILE_OPTIONS, type Source } from './compile.js';
import { type Imports, realPath, resolvePlugin } from './resolve-plugin.js';

const SOURCE_FILE = /\.[cm]?[jt]sx?$/;
const REQUIRE =
  "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);";

interface Bundle {
  /** An ES module whose default export has, under the path of each script that can load, a function that loads it. */
  readonly text: string;
  /** The scripts that cannot load, and why. */
  readonly faults: ReadonlyMap<string, Fault>;
}

/**
 * Some scripts and all that they import, instrumented. That work is done here in the tool's process, which has
 * the compiler loaded already, so that a child process starts from plain JavaScript.
 */
export class Program {
  readonly catalogue = new Catalogue();
  /** The files that bundling has reached, by their real paths. */
  readonly sources = new Map<string, Source>();
  readonly imports: Imports = {};
  private readonly code: string;
  private readonly scriptsByRealPath: ReadonlyMap<string, string>;

  /** @param scripts Absolute paths. */
  constructor(
    private readonly scripts: readonly string[],
    private readonly options: RunOptions,
  ) {
    this.code = realPath(options.code);
    this.scriptsByRealPath = new Map(scripts.map((script) => [realPath(script), script]));
  }

  /** One bundle, so that the scripts share their classes. A script that cannot load does not stop the others. */
  async bundle(): Promise<Bundle> {
    const whole = await this.tryBundle(this.scripts);
    if (typeof whole === 'string') return { text: whole, faults: new Map() };
    const faults = new Map<string, Fault>();
    for (const script of this.scripts) {
      const alone = await this.tryBundle([script]);
      if (typeof alone !== 'string') faults.set(script, alone);
    }
    const rest = await this.tryBundle(this.scripts.filter((script) => !faults.has(script)));
    if (typeof rest !== 'string') throw new InputError(rest.message, 'Run these scripts one at a time.', rest);
    return { text: rest, faults };
  }

  private async tryBundle(scripts: readonly string[]): Promise<string | Fault> {
    const loaders = scripts.map((script) => JSON.stringify(script)).map((path) => `${path}: () => import(${path})`);
    try {
      const { outputFiles } = await build({
        ...COMPILE_OPTIONS,
        stdin: { contents: `export default { ${loaders.join(', ')} };`, resolveDir: PACKAGE_ROOT },
        absWorkingDir: PACKAGE_ROOT,
        bundle: true,
        format: 'esm',
        conditions: [],
        keepNames: true,
        banner: { js: REQUIRE },
        plugins: [resolvePlugin(this.options, this.imports), this.instrumentPlugin()],
      });
      return outputFiles.map(({ text }) => text).join('');
    } catch (error) {
      const [first] = (error as Partial<BuildFailure>).errors ?? [];
      if (!first) throw error;
      return this.faultOf(first, scripts[0] ?? this.code);
    }
  }

  private instrumentPlugin(): Plugin {
    const load = (path: string): OnLoadResult => {
      const source = this.sources.get(path) ?? this.instrumented(path);
      this.sources.set(path, source);
      this.options.onLoaded?.(path);
      return { ...source, resolveDir: dirname(path) };
    };
    return {
      name: 'instrument',
      setup: (bundler) => bundler.onLoad({ filter: SOURCE_FILE, namespace: 'file' }, ({ path }) => load(path)),
    };
  }

  private instrumented(path: string): Source {
    const file = this.asGiven(path);
    const isStudied = isInside(this.code, path) && !relative(this.code, path).split(sep).includes('node_modules');
    const subject = {
      file,
      text: readText(file),
      isStudied: isStudied && !TEST_FILE.test(path),
      isScript: this.scriptsByRealPath.has(path),
    };
    return { contents: instrument(subject, this.catalogue), loader: extname(path).replace(/^\.[cm]?/, '') as Loader };
  }

  /** The path by which the caller knows a file, which differs from its real path where a link leads to it. */
  private asGiven(path: string): string {
    const inCode = isInside(this.code, path) ? join(resolve(this.options.code), relative(this.code, path)) : path;
    return this.scriptsByRealPath.get(path) ?? inCode;
  }

  private faultOf({ text, location, detail, pluginName }: Message, script: string): Fault {
    const kind = 'does-not-load';
    const refusal = asInputError(detail);
    if (refusal)
      return { kind, message: refusal.message, file: refusal.at?.file ?? script, line: refusal.at?.line ?? 1 };
    if (pluginName === 'instrument') throw detail;
    if (!location || location.file === '<stdin>')
      return { kind, message: 'There is no such file.', file: script, line: 1 };
    const message = text.replace(/"[^"]*\/([^"/]+)" for import/, '"$1" for import');
    return { kind, message, file: this.asGiven(resolve(PACKAGE_ROOT, location.file)), line: location.line };
  }
}
