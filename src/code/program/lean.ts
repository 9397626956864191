// The declarations for the browser and for Node take longer to read than a small project does, and most designs
// need neither. So code is first compiled against the language alone. These functions say when that will not do.
import { resolve } from 'node:path';
import type * as TS from 'typescript';
import { ts } from '../typescript.js';
import type { Drafts } from './host.js';

const PLATFORM_LIB = /^lib\.(?:dom|webworker|scripthost)/;

/** Codes for a property that is unknown, as `Error.captureStackTrace` and `import.meta.url` are to the language. */
const UNKNOWN_PROPERTY = new Set([2339, 2353, 2550, 2551, 7017, 7053]);

const CONSOLE_FILE = resolve('/node_modules/console.d.ts');
const CONSOLE = 'declare const console: Record<"log" | "info" | "warn" | "error", (...data: unknown[]) => void>;';

/** Printing is all that most programs ask of their platform, and the browser and Node agree on this much of it. */
export function standInsFor({ lib, types }: TS.CompilerOptions): Drafts {
  const hasConsole = lib === undefined || lib.includes('lib.dom.d.ts') || types?.includes('node');
  return new Map(hasConsole ? [[CONSOLE_FILE, CONSOLE]] : []);
}

export function languageOnly(options: TS.CompilerOptions): TS.CompilerOptions {
  const lib = options.lib?.filter((name) => !PLATFORM_LIB.test(name)) ?? [defaultLanguageLib(options)];
  return { ...options, lib, types: [] };
}

function defaultLanguageLib(options: TS.CompilerOptions): string {
  const withPlatform = ts.getDefaultLibFileName(options);
  const irregular: Readonly<Record<string, string>> = { 'lib.d.ts': 'lib.es5.d.ts', 'lib.es6.d.ts': 'lib.es2015.d.ts' };
  return irregular[withPlatform] ?? withPlatform.replace('.full', '');
}

/** Whether the code leans on a package, or declares globals, which could clash with those that were left out. */
export function reachesOutside(program: TS.Program): boolean {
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
export function mayBlameSurroundings({ code, messageText }: TS.Diagnostic): boolean {
  const message = ts.flattenDiagnosticMessageText(messageText, ' ').toLowerCase();
  return UNKNOWN_PROPERTY.has(code) || message.includes('cannot find') || message.includes('implicitly has');
}
