#!/usr/bin/env node
import { existsSync } from 'node:fs';
import module from 'node:module';

module.enableCompileCache?.();

// A checkout has src/, which a `git pull` may have changed. The installed package has dist/ alone.
if (existsSync(new URL('src/cli/main.ts', import.meta.url))) {
  const { refreshDist } = await import('./scripts/refresh-dist.js');
  await refreshDist();
}
await import('./dist/cli/main.js');
