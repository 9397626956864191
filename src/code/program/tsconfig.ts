import { dirname, join, resolve } from 'node:path';
import type * as TS from 'typescript';
import { exists, nearestFolderWith } from '../../files/paths.js';
import { reachableFrom } from '../../model/lists.js';
import { ts } from '../typescript.js';
import { readForCompiler } from './host.js';

export const TSCONFIG = 'tsconfig.json';

/** Codes for a list of files that is empty, and for an option that this version of the compiler does not know. */
const HARMLESS = new Set([18002, 18003, 5023, 5025]);

export interface Tsconfig {
  readonly options: TS.CompilerOptions;
  /** The source files that it names or includes. */
  readonly covers: ReadonlySet<string>;
  readonly references: readonly string[];
  readonly errors: readonly TS.Diagnostic[];
  readonly file: string;
}

/** Finds the tsconfig of each source file, reading each tsconfig once. */
export class Tsconfigs {
  readonly #byFile = new Map<string, Tsconfig>();
  readonly #byFolder = new Map<string, readonly Tsconfig[]>();
  /** Every file that was read, those named by `extends` too. */
  readonly filesRead = new Set<string>();

  /** The nearest tsconfig above a file, and then those that it refers to, at any remove. */
  above(file: string): readonly Tsconfig[] {
    const folder = dirname(file);
    const configs = this.#byFolder.get(folder) ?? this.#search(folder);
    this.#byFolder.set(folder, configs);
    return configs;
  }

  covering(file: string): Tsconfig | undefined {
    return this.above(file).find(({ covers }) => covers.has(file));
  }

  #search(folder: string): Tsconfig[] {
    const home = nearestFolderWith(folder, [TSCONFIG]);
    if (home === undefined) return [];
    const nearest = this.#read(join(home, TSCONFIG));
    return [...reachableFrom([nearest], ({ references }) => references.map((file) => this.#read(file)))];
  }

  #read(file: string): Tsconfig {
    const config = this.#byFile.get(file) ?? readTsconfig(file, this.filesRead);
    this.#byFile.set(file, config);
    return config;
  }
}

function readTsconfig(file: string, filesRead: Set<string>): Tsconfig {
  const errors: TS.Diagnostic[] = [];
  const parsed = ts.getParsedCommandLineOfConfigFile(file, undefined, {
    ...ts.sys,
    readFile: (name) => {
      filesRead.add(resolve(name));
      return readForCompiler(name);
    },
    onUnRecoverableConfigFileDiagnostic: (error) => errors.push(error),
  });
  if (parsed) errors.push(...ts.getConfigFileParsingDiagnostics(parsed));
  const references = parsed?.projectReferences?.map((reference) => resolve(ts.resolveProjectReferencePath(reference)));
  return {
    file,
    options: parsed?.options ?? {},
    covers: new Set(parsed?.fileNames.map((name) => resolve(name))),
    references: references?.filter((reference) => exists(reference)) ?? [],
    errors: errors.filter(({ code }) => !HARMLESS.has(code)),
  };
}
