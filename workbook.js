#!/usr/bin/env node
import module from 'node:module';
import { ensureBuilt } from './scripts/ensure-built.js';

module.enableCompileCache?.();
await ensureBuilt();
await import('./dist/cli/main.js');
