import type { Node, SourceFile } from 'typescript';
import { syntaxErrorsOf } from '../../code/syntax/nodes.js';
import { prototypeClassesIn, refuseReferencedScripts } from '../../code/syntax/old-forms.js';
import { ts } from '../../code/typescript.js';
import { InputError } from '../../model/input-error.js';
import type { Mutation } from '../../model/mutation.js';
import { planAssertion } from './assertions.js';
import type { Catalogue } from './catalogue.js';
import { planChange } from './changes.js';
import { planClass, planEnum } from './classes.js';
import { Editor, type Scope } from './editor.js';
import { planExpression } from './expressions.js';
import { hasBody, writeFunction } from './functions.js';
import { planLiteral, planReceiver } from './literals.js';
import { Mutator } from './mutations.js';
import { planOwnLocation } from './own-location.js';
import { isScriptExport, planEarlyReaders } from './script-exports.js';
import { planStatement } from './statements.js';

export interface SourceToInstrument {
  readonly file: string;
  readonly text: string;
  /** Calls are recorded only in the code under study. Other files just report which line they are on. */
  readonly isStudied: boolean;
  /** Whether a run starts from it. */
  readonly isScript: boolean;
  readonly hasMutations: boolean;
}

export interface Instrumented {
  readonly contents: string;
  readonly mutations: readonly Mutation[];
}

/** The same program, line for line, but telling the probe what it does. Throws InputError for a syntax error. */
export function instrument(
  { file, text, isStudied, isScript, hasMutations }: SourceToInstrument,
  catalogue: Catalogue,
): Instrumented {
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
  refuseSyntaxErrors(source, file);
  refuseReferencedScripts(source);
  if (isStudied) catalogue.unsupported.set(file, prototypeClassesIn(source));
  const editor = new Editor(source, file, isScript, catalogue);
  const mutator = hasMutations ? new Mutator(editor) : undefined;

  const visit = (node: Node, outer: Scope): void => {
    if (neverRuns(node)) return;
    const scope = scopeOf(node, outer, editor);
    planStatement(node, scope, editor);
    if (!scope.isStudied) planAssertion(node, editor);
    planExpression(node, scope, editor);
    planChange(node, editor);
    planReceiver(node, scope, editor);
    planLiteral(node, scope, editor);
    planOwnLocation(node, editor);
    planEnum(node, scope, editor);
    mutator?.planSlips(node);
    editor.write(node, () => {
      if (ts.isClassLike(node)) planClass(node, scope, editor, mutator?.emptyingConstructor(node));
      if (hasBody(node)) writeFunction(node, scope, editor, visit, mutator?.emptying(node));
      else node.forEachChild((child) => visit(child, scope));
    });
  };

  planEarlyReaders(editor);
  for (const statement of source.statements) visit(statement, { isStudied });
  return { contents: editor.toString(), mutations: mutator?.mutations ?? [] };
}

function scopeOf(node: Node, outer: Scope, editor: Editor): Scope {
  if (editor.isScript && isScriptExport(node)) return { isStudied: false };
  // A field's initialiser runs long after the function around its class has returned.
  return ts.isPropertyDeclaration(node) || ts.isClassStaticBlockDeclaration(node)
    ? { isStudied: outer.isStudied }
    : outer;
}

function neverRuns(node: Node): boolean {
  if (ts.isTypeNode(node)) return !ts.isExpressionWithTypeArguments(node);
  if (ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node) || ts.isImportDeclaration(node)) return true;
  const modifiers = ts.canHaveModifiers(node) ? ts.getModifiers(node) : undefined;
  return modifiers?.some(({ kind }) => kind === ts.SyntaxKind.DeclareKeyword) ?? false;
}

function refuseSyntaxErrors(source: SourceFile, file: string): void {
  const [error] = syntaxErrorsOf(source);
  if (!error) return;
  const line = source.getLineAndCharacterOfPosition(error.start ?? 0).line + 1;
  const message = `Syntax error: ${ts.flattenDiagnosticMessageText(error.messageText, ' ')}`;
  throw new InputError(message, 'Fix that line.', { file, line });
}
