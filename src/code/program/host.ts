import { dirname, resolve } from 'node:path';
import type * as TS from 'typescript';
import { exists } from '../../files/paths.js';
import { readText } from '../../files/read.js';
import { speltAsOnDisk } from '../../files/spelling.js';
import { asInputError } from '../../files/system-error.js';
import type { InputError } from '../../model/input-error.js';
import { ts } from '../typescript.js';

/** Texts by absolute path, to be compiled in place of what is on the disk. */
export type Drafts = ReadonlyMap<string, string>;

const LIB_FOLDER = dirname(ts.getDefaultLibFilePath({}));
const registry = ts.createDocumentRegistry();

/**
 * Syntax trees outlive their program, since parsing and binding are most of the work. Nothing else is kept,
 * and a tree is used again only for the very same text, so an answer is never stale.
 */
const trees = new Map<string, TS.SourceFile>();

/** After a crash in the compiler, a tree may be half bound. */
export function forgetTrees(): void {
  trees.clear();
}

/** A tsconfig or a package.json. To the compiler, one that cannot be read is not there. */
export function readForCompiler(file: string): string | undefined {
  try {
    return readText(resolve(file));
  } catch (error) {
    if (asInputError(error)) return undefined;
    throw error;
  }
}

/**
 * The compiler's way to the disk. A file that cannot be read counts as empty, and is put in `unreadable`. An import in
 * the wrong case leads to its file all the same, and is put in `misspelt` with its right spelling.
 */
export function hostFor(
  options: TS.CompilerOptions,
  drafts: Drafts,
  unreadable: Map<string, InputError>,
  misspelt: Map<TS.StringLiteralLike, string>,
): TS.CompilerHost {
  const settings = registry.getKeyForCompilationSettings({ ...options, paths: undefined, pathsBasePath: undefined });
  const draftFolders = new Set([...drafts.keys()].map((file) => dirname(file)));

  function textOf(file: string): string | undefined {
    try {
      return drafts.get(file) ?? (fileExists(file) ? readText(file) : undefined);
    } catch (error) {
      const explained = asInputError(error);
      if (!explained) throw error;
      unreadable.set(file, explained);
      return 'export {};';
    }
  }

  function getSourceFile(name: string, how: TS.ScriptTarget | TS.CreateSourceFileOptions): TS.SourceFile | undefined {
    const key = [settings, typeof how === 'object' && how.impliedNodeFormat, name].join('\n');
    const known = trees.get(key);
    const isLib = dirname(name) === LIB_FOLDER;
    if (known && isLib) return known;
    const text = isLib ? ts.sys.readFile(name) : textOf(resolve(name));
    if (text === undefined) return undefined;
    const tree = known?.text === text ? known : ts.createSourceFile(name, text, how);
    trees.set(key, tree);
    return tree;
  }

  const listings = new Map<string, string[]>();
  const resolutions = ts.createModuleResolutionCache(process.cwd(), (name) => name, options);
  const host: TS.CompilerHost = {
    ...ts.createCompilerHost(options),
    getModuleResolutionCache: () => resolutions,
    resolveModuleNameLiterals: (literals, importer, reference, inForce, source) =>
      literals.map((literal) => {
        const name = source.isDeclarationFile ? literal.text : speltAsOnDisk(literal.text, dirname(importer), listings);
        if (name !== literal.text) misspelt.set(literal, name);
        const mode = ts.getModeForUsageLocation(source, literal, inForce);
        return ts.resolveModuleName(name, importer, inForce, host, resolutions, reference, mode);
      }),
    getSourceFile,
    readFile: readForCompiler,
    fileExists: (name) => drafts.has(resolve(name)) || fileExists(name),
    directoryExists: (name) =>
      draftFolders.has(resolve(name)) || (exists(resolve(name)) && ts.sys.directoryExists(name)),
    jsDocParsingMode: ts.JSDocParsingMode.ParseForTypeErrors,
  };
  return host;
}

function fileExists(name: string): boolean {
  return exists(resolve(name)) && ts.sys.fileExists(name);
}
