// Keeps dist/ level with src/, a file at a time. With nothing to do it costs a few milliseconds, where
// a TypeScript loader would slow every command, worker and child process.
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const SRC = fileURLToPath(new URL('../src', import.meta.url));
export const DIST = fileURLToPath(new URL('../dist', import.meta.url));

/** This one file is built into a script with all that it imports, Vitest too. run/child/test-thread.ts says why. */
const BUNDLE = join('run', 'child', 'vitest.bundle.ts');
/** Vitest loads these only under settings that the workbook does not use, or from the user's own packages. */
const NOT_BUNDLED = [
  './native.*',
  './nativeModuleMocker.*',
  'jsdom',
  'happy-dom',
  '@edge-runtime/vm',
  '@opentelemetry/api',
];

export async function refreshDist() {
  const names = readdirSync(SRC, { recursive: true });
  let newest = statSync(join(SRC, '..', 'package.json'));
  let hasChanged = false;
  for (const name of names) {
    const source = join(SRC, name);
    const target = join(DIST, name.replace(/\.ts$/, '.js'));
    const stats = statSync(source, { throwIfNoEntry: false });
    if (!stats?.isFile() || name.endsWith('.d.ts')) continue;
    if (stats.mtimeMs > newest.mtimeMs) newest = stats;
    if (isBuiltFrom(stats, target)) continue;
    write(target, name.endsWith('.ts') ? await transpile(source) : readFileSync(source), stats);
    hasChanged = true;
  }
  const bundle = join(DIST, BUNDLE.replace(/\.ts$/, '.cjs'));
  if (hasChanged || !isBuiltFrom(newest, bundle)) write(bundle, await bundled(join(SRC, BUNDLE)), newest);
  prune(new Set(names));
}

/** Removes what was built from a source that is gone. A name that ends in a number is another process's draft. */
function prune(sources) {
  for (const name of readdirSync(DIST, { recursive: true })) {
    const isWanted = sources.has(name) || sources.has(name.replace(/\.(d\.ts|c?js)$/, '.ts')) || /\.\d+$/.test(name);
    if (!isWanted) rmSync(join(DIST, name), { recursive: true, force: true });
  }
}

/** A built file carries its source's time, so a source that is swapped for an older one is noticed too. */
function isBuiltFrom(stats, target) {
  return Math.abs(statSync(target, { throwIfNoEntry: false })?.mtimeMs - stats.mtimeMs) < 2;
}

function write(target, content, stats) {
  const draft = `${target}.${process.pid}`;
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(draft, content);
  utimesSync(draft, stats.atime, stats.mtime);
  renameSync(draft, target);
}

async function bundled(source) {
  const { build } = await import('esbuild');
  const { outputFiles } = await build({
    entryPoints: [source],
    bundle: true,
    write: false,
    platform: 'node',
    format: 'cjs',
    target: 'node20',
    external: NOT_BUNDLED,
    define: { 'import.meta.url': 'moduleUrl' },
    banner: { js: "'use strict';" },
    logLevel: 'error',
  });
  // A script whose compiled form is kept cannot use `import()` on Node 20, so it is given a function in its place.
  return outputFiles[0].text.replace(/(?<=(?:await|:) )import\(/g, 'importModule(');
}

async function transpile(source) {
  const { transform } = await import('esbuild');
  const options = { loader: 'ts', target: 'node20', sourcefile: source };
  return (await transform(readFileSync(source, 'utf8'), options)).code;
}
