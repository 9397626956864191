#!/usr/bin/env node
import { existsSync } from 'node:fs';
import module from 'node:module';

module.enableCompileCache?.();

// A checkout has src/, which a `git pull` may have changed. The installed package has dist/ alone.
if (existsSync(new URL('src/cli/main.ts', import.meta.url))) {
  const { refreshDist } = await import('./scripts/refresh-dist.js');
  await refreshDist();
} else if (!existsSync(new URL('dist', import.meta.url))) {
  console.error('This copy came from git with install scripts off, so it was never built.');
  console.error('Install it again with scripts on, or install a tarball: docs/install.md says how.');
  process.exit(2);
}
await import('./dist/cli/main.js');
