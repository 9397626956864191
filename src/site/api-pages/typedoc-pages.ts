import { sep } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import {
  Application,
  Comment,
  CommentTag,
  Converter,
  type DeclarationReflection,
  Logger,
  LogLevel,
  ReflectionKind,
} from 'typedoc';
import type { CompilerOptions } from 'typescript';
import { ts } from '../../code/typescript.js';
import { PACKAGE_ROOT } from '../../files/package.js';
import { InputError } from '../../model/input-error.js';

/** Some code, and where its pages go. */
export interface Subject {
  readonly title: string;
  /** The folder that holds the code. */
  readonly folder: string;
  readonly files: readonly string[];
  readonly out: string;
}

/** Keeps what TypeDoc would print. */
class Warnings extends Logger {
  readonly messages: string[] = [];

  override log(message: string, level: LogLevel): void {
    super.log(message, level);
    if (level >= LogLevel.Warn) this.messages.push(stripVTControlCharacters(message));
  }
}

/** Writes the pages of all that some files export, as one flat module, and gives TypeDoc's warnings. */
export async function writeTypeDocPages({ title, folder, files, out }: Subject): Promise<string[]> {
  // With no readers, a typedoc.json or a tsconfig.json in the current folder changes nothing.
  const app = await Application.bootstrap(
    {
      name: title,
      entryPoints: files.map(asGlob),
      readme: 'none',
      excludePrivate: false,
      excludePrivateClassFields: false,
      excludeExternals: true,
      externalPattern: ['**/node_modules/typescript/**', '**/node_modules/@types/**'],
      visibilityFilters: { private: true, protected: true, inherited: true },
      disableSources: true,
      disableGit: true,
      githubPages: false,
      skipErrorChecking: true,
      highlightLanguages: ['typescript'],
      // A private field may well have a type that its file keeps to itself.
      validation: { notExported: false },
    },
    [],
  );
  const warnings = new Warnings();
  app.logger = warnings;
  app.options.setCompilerOptions(files, compilerOptions(), undefined);
  app.converter.on(Converter.EVENT_CREATE_DECLARATION, (_context, declaration) => mergeIfModule(declaration));

  const project = await app.convert();
  if (project) {
    app.validate(project);
    await app.generateDocs(project, out);
  }
  if (!project || warnings.hasErrors()) {
    const message = `TypeDoc could not make this code's pages. ${warnings.messages.join(' ')}`;
    throw new InputError(message, 'Fix that, and run the command again.', { file: folder });
  }
  return warnings.messages;
}

/** With one class a file, a module for each file would only be in the way. */
function mergeIfModule(declaration: DeclarationReflection): void {
  if (!declaration.kindOf(ReflectionKind.Module)) return;
  declaration.comment = new Comment([], [new CommentTag('@mergeModuleWith', [{ kind: 'text', text: '<project>' }])]);
}

/** TypeDoc takes each entry point as a pattern, in which a backslash is an escape and brackets are special. */
function asGlob(file: string): string {
  return file
    .split(sep)
    .join('/')
    .replace(/[*?[\](){}!]/g, '\\$&');
}

function compilerOptions(): CompilerOptions {
  const options = { target: 'es2022', lib: ['es2023'], module: 'preserve', types: [], strict: true };
  return ts.convertCompilerOptionsFromJson(options, PACKAGE_ROOT).options;
}
