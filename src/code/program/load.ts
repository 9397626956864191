import { dirname, join, resolve } from 'node:path';
import type * as TS from 'typescript';
import { ts } from '../typescript.js';

export function isStackOverflow(error: unknown): boolean {
  return error instanceof RangeError && error.message.includes('call stack');
}

/** A program of these files and all that they import. */
export function loadProgram(files: readonly string[], options: TS.CompilerOptions, host: TS.CompilerHost): TS.Program {
  try {
    return ts.createProgram(files, options, host);
  } catch (error) {
    if (!isStackOverflow(error)) throw error;
    // The compiler follows imports by recursion, so about a thousand files in one chain are too many for it.
    // Given every file at the start, it need follow none.
    const outside = ts.createProgram(importedFromOutside(files, options, host), options, host);
    const all = [...files, ...outside.getSourceFiles().map(({ fileName }) => fileName)];
    return ts.createProgram(all, { ...options, noResolve: true }, host);
  }
}

function importedFromOutside(files: readonly string[], options: TS.CompilerOptions, host: TS.CompilerHost): string[] {
  const own = new Set(files.map((file) => resolve(file)));
  const imported = files.flatMap((file) =>
    ts
      .preProcessFile(host.readFile(file) ?? '')
      .importedFiles.flatMap(
        ({ fileName }) => ts.resolveModuleName(fileName, file, options, host).resolvedModule ?? [],
      ),
  );
  const outside = imported.map(({ resolvedFileName }) => resolvedFileName).filter((file) => !own.has(resolve(file)));
  // With no file at all, the compiler would not load the `types` that the options name.
  return [join(dirname(ts.getDefaultLibFilePath(options)), 'lib.es5.d.ts'), ...outside];
}
