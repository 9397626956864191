// The thread of one test file. Loading Vitest's many modules would take longer than most files' tests, so they and
// vitest.bundle.ts are built into one script, whose compiled form is kept.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { workerData } from 'node:worker_threads';
import { CachedScript } from '../../files/cached-script.js';
import type * as Bundle from './vitest.bundle.js';

const url = new URL('vitest.bundle.cjs', import.meta.url);
const text = `(function (module, require, importModule, moduleUrl) { ${readFileSync(url, 'latin1')}\n})`;
const script = new CachedScript(fileURLToPath(url), text, workerData.cacheFile);
const module = { exports: {} as typeof Bundle };
const importModule = async (id: string): Promise<unknown> => module.exports.BUILT_IN.get(id) ?? import(id);
(script.run() as (...values: unknown[]) => void)(module, createRequire(url), importModule, url.href);
void module.exports.runJob(() => script.save());
