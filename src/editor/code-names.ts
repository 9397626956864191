// Where the code names a class or a member, by TypeScript's own language service.
import { basename, dirname, resolve } from 'node:path';
import type * as TS from 'typescript';
import { readForCompiler } from '../code/program/host.js';
import { looseProject } from '../code/program/projects.js';
import { Tsconfigs } from '../code/program/tsconfig.js';
import { boxName, memberName, subjectOf } from '../code/syntax/names.js';
import { descendants, hasModifier, isBoxNode, isParameterProperty, placeOfNode } from '../code/syntax/nodes.js';
import { ts } from '../code/typescript.js';
import { isInside } from '../files/paths.js';
import { distinctBy } from '../model/lists.js';
import { bareName, FACADE } from '../model/names.js';
import type { Place } from '../model/place.js';
import { type Edit, type Span, spanAt, withEdits } from './edits.js';
import type { Name } from './vocabulary.js';
import { programFilesOf, type Workspace } from './workspace.js';

/** One word of the code. */
export interface Use {
  readonly span: Span;
  readonly node: TS.Node;
  /** What a shorthand, such as `{ cash }`, needs beside a new name. */
  readonly before: string;
  readonly after: string;
}

export class CodeNames {
  private readonly service: TS.LanguageService;
  private files: string[] = [];
  private drafts = new Map<string, string>();

  constructor(private readonly workspace: Workspace) {
    const isOwn = (name: string): boolean => this.files.includes(resolve(name));
    const textOf = (name: string): string | undefined =>
      this.drafts.get(resolve(name)) ??
      (name.includes('/node_modules/') && !isOwn(name) ? ts.sys.readFile(name) : readForCompiler(name));
    const folder = workspace.submission?.folder ?? dirname(workspace.code);
    const { options } = looseProject([], folder, new Tsconfigs().above(resolve(workspace.code, FACADE))[0]);
    this.service = ts.createLanguageService({
      ...ts.sys,
      useCaseSensitiveFileNames: () => ts.sys.useCaseSensitiveFileNames,
      getCompilationSettings: () => ({ ...options, lib: ['lib.esnext.d.ts'], skipLibCheck: true }),
      getDefaultLibFileName: ts.getDefaultLibFilePath,
      getScriptFileNames: () => this.files,
      // A file's text is its own version, so nothing can be stale.
      getScriptVersion: (name) => (name.includes('/node_modules/') && !isOwn(name) ? '' : (textOf(name) ?? '')),
      getScriptSnapshot: (name) => {
        const text = textOf(name);
        return text === undefined ? undefined : ts.ScriptSnapshot.fromString(text);
      },
    });
  }

  /** The class or member that the word at a place stands for. */
  nameAt(at: Omit<Span, 'length'>): (Name & { readonly span: Span }) | undefined {
    const program = this.program();
    const word = wordsIn(program.getSourceFile(at.file)).find((each) => {
      const { line, column, length } = spanOf(each);
      return line === at.line && column <= at.column && at.column <= column + length;
    });
    const checker = program.getTypeChecker();
    const symbol = word && checker.getSymbolAtLocation(word);
    const real = symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    const declaration = real?.declarations?.find((each) =>
      isInside(this.workspace.code, resolve(each.getSourceFile().fileName)),
    );
    const name = declaration && nameOf(declaration);
    return word && name && { ...name, span: spanOf(word) };
  }

  /** Every use of what is declared under this name at these places, overrides too. */
  usesOf(name: string, places: readonly Place[]): Use[] {
    const program = this.program();
    const declared = places.flatMap((place) => {
      const words = wordsIn(program.getSourceFile(place.file)).filter(
        (word) => bareName(word.text) === bareName(name) && isDeclared(word) && !isPlainParameter(word.parent),
      );
      const here = words.filter((word) => placeOfNode(word).line === place.line);
      // A field and its getter are one member to a design.
      const classOf = (word: TS.Node): TS.Node | undefined => ts.findAncestor(word, ts.isClassLike);
      return words.filter((word) =>
        here.some((each) => each === word || (ts.isClassElement(word.parent) && classOf(each) === word.parent.parent)),
      );
    });
    const uses = declared.flatMap((word) => {
      const isMember = nameOf(word.parent)?.member !== undefined && !ts.isFunctionDeclaration(word.parent);
      const found = this.service.findRenameLocations(word.getSourceFile().fileName, word.getStart(), false, false, {
        providePrefixAndSuffixTextForRename: isMember,
      });
      return (found ?? []).flatMap(({ fileName, textSpan: { start, length }, prefixText = '', suffixText = '' }) => {
        const source = program.getSourceFile(fileName);
        if (!source) return [];
        const node = wordsIn(source).find((each) => each.getStart() === start) ?? source;
        return {
          span: spanAt(resolve(fileName), source.text, start, length),
          node,
          before: prefixText,
          after: suffixText,
        };
      });
    });
    return distinctBy(uses, ({ span }) => JSON.stringify(span));
  }

  isOwn(file: string): boolean {
    return this.files.includes(file);
  }

  /** The texts in `from` and `hide`, and the keys of `states`, by which scenarios name classes and operations. */
  namesInScenarios(): (Name & { readonly span: Span; readonly isReader?: boolean })[] {
    const program = this.program();
    const scripts = this.files.filter((file) => basename(file) === 'scenarios.ts' || file === this.workspace.run);
    const isUnder = (node: TS.Node, ...keys: string[]): boolean =>
      ts.findAncestor(
        node,
        (each) =>
          (ts.isPropertyAssignment(each) || ts.isVariableDeclaration(each)) && keys.includes(each.name.getText()),
      ) !== undefined;
    return scripts.flatMap((file) => {
      const source = program.getSourceFile(file);
      const texts = source
        ? descendants(source, ts.isStringLiteralLike).filter((node) => isUnder(node, 'from', 'hide'))
        : [];
      const keys = wordsIn(source).filter(
        (word) => isDeclared(word) && isUnder(word, 'states') && ts.isObjectLiteralExpression(word.parent.parent),
      );
      return [...texts, ...keys].flatMap((node) => {
        const [className = '', member] = node.text.split('.');
        const span = spanOf(node);
        const column = span.column + Number(ts.isStringLiteralLike(node));
        const ofMember = member
          ? [{ className, member, span: { ...span, column: column + className.length + 1, length: member.length } }]
          : [];
        return [
          { className, isReader: ts.isMemberName(node), span: { ...span, column, length: className.length } },
          ...ofMember,
        ];
      });
    });
  }

  /** The compiler's errors, as they would be after some edits. */
  errorsAfter(edits: readonly Edit[]): (Place & { readonly message: string })[] {
    const edited = [...new Set(edits.map(({ file }) => file))];
    this.drafts = new Map(
      edited.map((file) => [
        file,
        withEdits(
          readForCompiler(file) ?? '',
          edits.filter((each) => each.file === file),
        ),
      ]),
    );
    try {
      return this.files.flatMap((file) =>
        [...this.service.getSyntacticDiagnostics(file), ...this.service.getSemanticDiagnostics(file)].map(
          ({ file: source, start = 0, messageText }) => ({
            file,
            line: spanAt(file, source?.text ?? '', start, 0).line,
            message: ts.flattenDiagnosticMessageText(messageText, '\n').split('\n')[0] ?? '',
          }),
        ),
      );
    } finally {
      this.drafts = new Map();
    }
  }

  private program(): TS.Program {
    this.files = programFilesOf(this.workspace);
    const program = this.service.getProgram() as TS.Program;
    // This gives each node its parent.
    program.getTypeChecker();
    return program;
  }
}

/** What a declaration is called in a diagram. A local variable or a parameter has no such name. */
export function nameOf(node: TS.Node): Name | undefined {
  if (isBoxNode(node)) return { className: boxName(node) };
  if (ts.isTypeAliasDeclaration(node)) return { className: node.name.text };
  const isField = ts.isParameter(node) && isParameterProperty(node);
  if (
    !isField &&
    !ts.isClassElement(node) &&
    !ts.isTypeElement(node) &&
    !ts.isEnumMember(node) &&
    !ts.isObjectLiteralElement(node)
  )
    return undefined;
  const member = bareName(memberName(node as TS.NamedDeclaration));
  const owner = isField ? node.parent.parent : ts.isTypeLiteralNode(node.parent) ? node.parent.parent : node.parent;
  const [literal, operation] = ts.isObjectLiteralExpression(owner) ? subjectOf(node).split('.') : [];
  const className =
    operation === member ? literal : ts.isObjectLiteralExpression(owner) ? undefined : nameOf(owner)?.className;
  return className && !ts.isConstructorDeclaration(node) ? { className, member } : undefined;
}

/** Whether it is a name that the facade exports, or a member of one of its exported types. */
export function isOffered({ node }: Use): boolean {
  const statement = ts.findAncestor(node, ({ parent }) => parent !== undefined && ts.isSourceFile(parent));
  if (!statement || !isDeclared(node) || !hasModifier(statement, ts.SyntaxKind.ExportKeyword)) return false;
  return node.parent === statement || ts.isTypeElement(node.parent);
}

function isPlainParameter(node: TS.Node): boolean {
  return ts.isParameter(node) && !isParameterProperty(node);
}

export function isDeclared(word: TS.Node): boolean {
  const { parent } = word;
  return (
    parent !== undefined && (parent as TS.NamedDeclaration).name === word && !ts.isPropertyAccessExpression(parent)
  );
}

function wordsIn(source: TS.SourceFile | undefined): TS.MemberName[] {
  return source ? descendants(source, ts.isMemberName) : [];
}

export function spanOf(node: TS.Node): Span {
  const source = node.getSourceFile();
  return spanAt(resolve(source.fileName), source.text, node.getStart(), node.getWidth());
}
