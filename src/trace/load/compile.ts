import { basename, dirname } from 'node:path';
import { build, type BuildOptions, type Loader, type Plugin } from 'esbuild';

export interface Source {
  readonly contents: string;
  readonly loader: Loader;
}

/** What runs and tests share, so that code means the same in both. The rest comes from each file's tsconfig. */
export const COMPILE_OPTIONS = {
  write: false,
  platform: 'node',
  target: `node${process.versions.node}`,
  ignoreAnnotations: true,
  logLevel: 'silent',
} as const satisfies BuildOptions;

/** One file as JavaScript, with its imports left as they are. */
export async function compileAlone(path: string, source: Source): Promise<{ code: string; map: string }> {
  const supply: Plugin = { name: 'supply', setup: (compiler) => compiler.onLoad({ filter: /./ }, () => source) };
  // It takes a build, because esbuild's `transform` looks for no tsconfig.
  const { outputFiles } = await build({
    ...COMPILE_OPTIONS,
    entryPoints: [path],
    outfile: `${basename(path)}.js`,
    absWorkingDir: dirname(path),
    sourcemap: 'external',
    plugins: [supply],
    // A file that does not compile has been reported by the bundler, and nothing that runs imports it.
  }).catch(() => ({ outputFiles: [] }));
  const textOf = (ending: string): string => outputFiles.find((file) => file.path.endsWith(ending))?.text ?? '';
  return { code: textOf('.js'), map: textOf('.map') };
}
