// Keeps dist/ level with src/, a file at a time. With nothing to do it costs a few milliseconds, where
// a TypeScript loader would slow every command, worker and child process.
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const SRC = fileURLToPath(new URL('../src', import.meta.url));
export const DIST = fileURLToPath(new URL('../dist', import.meta.url));

export async function refreshDist() {
  const names = readdirSync(SRC, { recursive: true });
  for (const name of names) {
    const source = join(SRC, name);
    const target = join(DIST, name.replace(/\.ts$/, '.js'));
    const stats = statSync(source, { throwIfNoEntry: false });
    if (stats?.isFile() && !name.endsWith('.d.ts') && !isBuiltFrom(stats, target)) await build(source, stats, target);
  }
  prune(new Set(names));
}

/** Removes what was built from a source that is gone. A name that ends in a number is another process's draft. */
function prune(sources) {
  for (const name of readdirSync(DIST, { recursive: true })) {
    const isWanted = sources.has(name) || sources.has(name.replace(/\.(d\.ts|js)$/, '.ts')) || /\.\d+$/.test(name);
    if (!isWanted) rmSync(join(DIST, name), { recursive: true, force: true });
  }
}

/** A built file carries its source's time, so a source that is swapped for an older one is noticed too. */
function isBuiltFrom(stats, target) {
  return Math.abs(statSync(target, { throwIfNoEntry: false })?.mtimeMs - stats.mtimeMs) < 2;
}

async function build(source, stats, target) {
  const content = source.endsWith('.ts') ? await transpile(source) : readFileSync(source);
  const draft = `${target}.${process.pid}`;
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(draft, content);
  utimesSync(draft, stats.atime, stats.mtime);
  renameSync(draft, target);
}

async function transpile(source) {
  const { transform } = await import('esbuild');
  const options = { loader: 'ts', target: 'node20', sourcefile: source };
  return (await transform(readFileSync(source, 'utf8'), options)).code;
}
