// Loading the compiler, and compiling its functions as they are first called, is about half the time of a small job.
// So it is run from a cached script, and not imported.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type * as TypeScript from 'typescript';
import { CachedScript } from '../files/cached-script.js';

type CommonJsModule = (module: object, require: NodeJS.Require, file: string, folder: string) => void;

const FILE = createRequire(import.meta.url).resolve('typescript');

const script = new CachedScript(
  FILE,
  `(function (module, require, __filename, __dirname) {${readFileSync(FILE, 'utf8')}\n})`,
);

export const ts: typeof TypeScript = load();

/** Call it after real work, so that the functions which matter have been compiled. */
export function keepCompiledCode(): void {
  script.save();
}

function load(): typeof TypeScript {
  const module = { exports: {} };
  (script.run() as CommonJsModule)(module, createRequire(FILE), FILE, dirname(FILE));
  return module.exports as typeof TypeScript;
}
