import { build } from 'esbuild';
import { builtFile, PACKAGE_ROOT } from '../files/package.js';
import type { FileSet } from '../files/write.js';
import { SCRIPT, STYLES } from './addresses.js';

/** The one script and the one style sheet that every page loads. */
export async function bundleAssets(): Promise<FileSet> {
  const [script, styles] = await Promise.all([bundle('site/browser/main.js'), bundle('site/styles/site.css')]);
  return new Map([
    [SCRIPT, script],
    [STYLES, styles],
  ]);
}

export async function bundle(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [builtFile(entry)],
    absWorkingDir: PACKAGE_ROOT,
    bundle: true,
    // A page opened from disk may not load modules.
    format: 'iife',
    target: ['chrome111', 'firefox121', 'safari16.5'],
    minify: true,
    tsconfigRaw: {},
    write: false,
    logLevel: 'silent',
  });
  return outputFiles.map(({ text }) => text).join('');
}
