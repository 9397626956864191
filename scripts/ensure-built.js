import { existsSync } from 'node:fs';

const has = (path) => existsSync(new URL(`../${path}`, import.meta.url));

/**
 * A checkout is kept level with src/, which a `git pull` may have changed. An installed copy is built already, unless
 * it came from git and npm did not run its `prepare` script. Then its first use builds it.
 */
export async function ensureBuilt() {
  if (has('tsconfig.json')) await (await import('./refresh-dist.js')).refreshDist();
  else if (!has('dist/api/index.d.ts')) await import('./build.js');
}
