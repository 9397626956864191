// Loading the compiler, and compiling its functions as they are first called, is about half the time of a small job.
// So V8's compiled form is kept between runs. Node does this itself from version 22, but not in version 20.
import { readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';
import type * as TypeScript from 'typescript';
import { writeWhole } from '../files/write.js';

const FILE = createRequire(import.meta.url).resolve('typescript');

/** It lies beside the compiler's package, so whoever can change the one could already change the other. */
const CACHE = join(FILE, '..', '..', '..', '.cache', 'workbook', cacheName());

const cachedData = readCache();
const script = new Script(`(function (module, require, __filename, __dirname) {${readFileSync(FILE, 'utf8')}\n})`, {
  filename: FILE,
  cachedData,
});
let isKept = cachedData !== undefined && !script.cachedDataRejected;

export const ts: typeof TypeScript = load();

/** Saves the compiler's compiled form, once. Call it after real work, so that the functions which matter are in it. */
export function keepCompiledCode(): void {
  if (isKept) return;
  isKept = true;
  try {
    writeWhole(CACHE, script.createCachedData());
  } catch {
    // An installation that cannot be written to is only slower.
  }
}

function load(): typeof TypeScript {
  const module = { exports: {} };
  script.runInThisContext()(module, createRequire(FILE), FILE, dirname(FILE));
  return module.exports as typeof TypeScript;
}

/** V8 checks little more than the length of the source, so the name stands for the rest. */
function cacheName(): string {
  const { size, mtimeMs } = statSync(FILE);
  return `${['typescript', size, Math.round(mtimeMs), process.version, process.platform, process.arch].join('-')}.v8`;
}

function readCache(): Buffer | undefined {
  try {
    return readFileSync(CACHE);
  } catch {
    return undefined;
  }
}
