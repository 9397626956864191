import { resolve } from 'node:path';
import type * as TS from 'typescript';
import { isInside, portablePath } from '../../files/paths.js';
import type { InputError } from '../../model/input-error.js';
import { ts } from '../typescript.js';
import { isErrorIn } from './compiler-version.js';
import { type Drafts, hostFor } from './host.js';
import { loadProgram } from './load.js';
import type { Project } from './projects.js';
import { TYPESCRIPT_FILE } from './source-files.js';

export interface Compiled {
  readonly program: TS.Program;
  /** The program's files that lie at or under the path, in the same order on every system. */
  readonly sources: readonly TS.SourceFile[];
  /** The compiler's errors in those files. */
  readonly errors: readonly TS.Diagnostic[];
  readonly unreadable: ReadonlyMap<string, InputError>;
}

const PLATFORM_LIB = /^lib\.(?:dom|webworker|scripthost)/;

/** Codes for a property that is unknown, as `Error.captureStackTrace` and `import.meta.url` are to the language. */
const UNKNOWN_PROPERTY = new Set([2339, 2353, 2550, 2551, 7017, 7053]);

const DIFFERS_IN_CASE = 1261;

const CONSOLE_FILE = resolve('/node_modules/console.d.ts');
const CONSOLE = 'declare const console: Record<"log" | "info" | "warn" | "error", (...data: unknown[]) => void>;';

/** Compiles a project, and checks the part of it that lies at or under `path`. */
export function compile(project: Project, path: string, drafts: Drafts = new Map()): Compiled {
  const unreadable = new Map<string, InputError>();
  const misspelt = new Map<TS.StringLiteralLike, string>();
  const standIns = standInsFor(project.options);
  const texts = new Map([...drafts, ...standIns]);
  const load = (files: readonly string[], options: TS.CompilerOptions): TS.Program =>
    loadProgram(files, { ...options, noEmit: true, skipLibCheck: true }, hostFor(options, texts, unreadable, misspelt));
  const check = (program: TS.Program): Compiled => {
    const sources = sourcesUnder(path, program);
    const errors = sources
      .flatMap((source) => [...errorsIn(source, program), ...misspellingsIn(source, misspelt)])
      .filter((error) => isErrorIn(project.version, error));
    if (tellsNullApart(project.options)) return { program, sources, errors, unreadable };
    const strict = load(program.getRootFileNames(), { ...program.getCompilerOptions(), strictNullChecks: true });
    return { program: strict, sources: sourcesUnder(path, strict), errors, unreadable };
  };

  const lean = load([...project.files, ...standIns.keys()], languageOnly(project.options));
  const first = reachesOutside(lean) ? undefined : check(lean);
  if (first && !first.errors.some(mayBlameSurroundings)) return first;
  const background = project.background.filter((file) => !isInside(path, file));
  return check(load([...project.files, ...background], project.options));
}

export function isLibrary(source: TS.SourceFile, program: TS.Program): boolean {
  if (program.isSourceFileDefaultLibrary(source) || program.isSourceFileFromExternalLibrary(source)) return true;
  // The tool's own chapters lie under node_modules once it is installed, so the folder alone does not tell.
  return source.isDeclarationFile && source.fileName.includes('/node_modules/');
}

/** Without this the checker reads `T | null` as `T`, and every multiplicity of `0..1` would be lost. */
function tellsNullApart({ strictNullChecks, strict }: TS.CompilerOptions): boolean {
  return strictNullChecks ?? strict ?? true;
}

function sourcesUnder(path: string, program: TS.Program): TS.SourceFile[] {
  return program
    .getSourceFiles()
    .filter((source) => TYPESCRIPT_FILE.test(source.fileName) && !program.isSourceFileDefaultLibrary(source))
    .filter(({ fileName }) => isInside(path, resolve(fileName)))
    .filter(({ fileName }) => !portablePath(path, fileName).split('/').includes('node_modules'))
    .sort((a, b) => (a.fileName < b.fileName ? -1 : 1));
}

/** A file that does not parse gives its syntax errors alone, because its type errors mostly follow from them. */
function errorsIn(source: TS.SourceFile, program: TS.Program): TS.Diagnostic[] {
  const syntax = program.getSyntacticDiagnostics(source);
  const all = syntax.length > 0 ? syntax : program.getSemanticDiagnostics(source);
  return all.filter(({ category }) => category === ts.DiagnosticCategory.Error);
}

function misspellingsIn(file: TS.SourceFile, misspelt: ReadonlyMap<TS.StringLiteralLike, string>): TS.Diagnostic[] {
  return [...misspelt]
    .filter(([literal]) => literal.getSourceFile() === file)
    .map(([literal, right]) => ({
      file,
      start: literal.getStart(),
      length: literal.getWidth(),
      category: ts.DiagnosticCategory.Error,
      code: DIFFERS_IN_CASE,
      messageText: `The import "${literal.text}" must be spelt "${right}", as it is on the disk.`,
    }));
}

// The declarations for the browser and for Node take longer to read than a small project does, and most designs
// need neither. So code is first compiled against the language alone. These functions say when that will not do.

/** Printing is all that most programs ask of their platform, and the browser and Node agree on this much of it. */
function standInsFor({ lib, types }: TS.CompilerOptions): Drafts {
  const hasConsole = lib === undefined || lib.includes('lib.dom.d.ts') || types?.includes('node');
  return new Map(hasConsole ? [[CONSOLE_FILE, CONSOLE]] : []);
}

function languageOnly(options: TS.CompilerOptions): TS.CompilerOptions {
  const lib = options.lib?.filter((name) => !PLATFORM_LIB.test(name)) ?? [defaultLanguageLib(options)];
  return { ...options, lib, types: [] };
}

function defaultLanguageLib(options: TS.CompilerOptions): string {
  const withPlatform = ts.getDefaultLibFileName(options);
  const irregular: Readonly<Record<string, string>> = { 'lib.d.ts': 'lib.es5.d.ts', 'lib.es6.d.ts': 'lib.es2015.d.ts' };
  return irregular[withPlatform] ?? withPlatform.replace('.full', '');
}

/** Whether the code leans on a package, or declares globals, which could clash with those that were left out. */
function reachesOutside(program: TS.Program): boolean {
  return program
    .getSourceFiles()
    .filter((source) => !program.isSourceFileDefaultLibrary(source) && source.text !== CONSOLE)
    .some((source) => source.isDeclarationFile || !ts.isExternalModule(source) || source.statements.some(isOutward));
}

function isOutward(statement: TS.Statement): boolean {
  if (ts.isModuleDeclaration(statement)) return (statement.flags & ts.NodeFlags.GlobalAugmentation) !== 0;
  return ts.isImportDeclaration(statement) && (statement.moduleSpecifier as TS.StringLiteral).text?.startsWith('node:');
}

/** Whether an error might go away with the declarations that were left out. */
function mayBlameSurroundings({ code, messageText }: TS.Diagnostic): boolean {
  const message = ts.flattenDiagnosticMessageText(messageText, ' ').toLowerCase();
  return UNKNOWN_PROPERTY.has(code) || message.includes('cannot find') || message.includes('implicitly has');
}
