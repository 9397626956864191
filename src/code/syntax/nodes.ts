import { resolve } from 'node:path';
import type * as TS from 'typescript';
import type { Place } from '../../model/place.js';
import { ts } from '../typescript.js';

/** What a class diagram draws as a box. */
export type BoxNode = TS.ClassLikeDeclaration | TS.InterfaceDeclaration | TS.EnumDeclaration;

export function isBoxNode(node: TS.Node): node is BoxNode {
  return ts.isClassLike(node) || ts.isInterfaceDeclaration(node) || ts.isEnumDeclaration(node);
}

/** The syntax of one file, with no types. */
export function parse(file: string, text: string): TS.SourceFile {
  return ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
}

/** The parser's own complaints. The public way to them needs a whole program. */
export function syntaxErrorsOf(source: TS.SourceFile): readonly TS.Diagnostic[] {
  return (source as TS.SourceFile & { readonly parseDiagnostics: readonly TS.Diagnostic[] }).parseDiagnostics;
}

/** Every node under `root` that passes the test, in the order of the text. */
export function descendants<Found extends TS.Node>(root: TS.Node, test: (node: TS.Node) => node is Found): Found[] {
  const found: Found[] = [];
  const visit = (node: TS.Node): void => {
    if (test(node)) found.push(node);
    ts.forEachChild(node, visit);
  };
  ts.forEachChild(root, visit);
  return found;
}

export function hasModifier(node: TS.Node, modifier: TS.ModifierSyntaxKind): boolean {
  return ts.canHaveModifiers(node) && (ts.getModifiers(node)?.some(({ kind }) => kind === modifier) ?? false);
}

export function isStatic(node: TS.Node): boolean {
  return hasModifier(node, ts.SyntaxKind.StaticKeyword);
}

export function isAbstract(node: TS.Node): boolean {
  return hasModifier(node, ts.SyntaxKind.AbstractKeyword);
}

export function hasSuperclass(node: TS.ClassLikeDeclaration): boolean {
  return node.heritageClauses?.some(({ token }) => token === ts.SyntaxKind.ExtendsKeyword) ?? false;
}

export function isParameterProperty(parameter: TS.ParameterDeclaration): boolean {
  return ts.isParameterPropertyDeclaration(parameter, parameter.parent);
}

/** The function that a field, a variable or a literal's member is set to, as in `onClick = () => {…}`. */
export function functionValueOf(node: TS.Node): TS.ArrowFunction | TS.FunctionExpression | undefined {
  const value =
    ts.isPropertyDeclaration(node) || ts.isVariableDeclaration(node) || ts.isPropertyAssignment(node)
      ? node.initializer
      : undefined;
  return value && (ts.isArrowFunction(value) || ts.isFunctionExpression(value)) ? value : undefined;
}

export function bodyOf(node: TS.Node): TS.ConciseBody | undefined {
  const owner = functionValueOf(node) ?? node;
  return ts.isFunctionLike(owner) && 'body' in owner ? owner.body : undefined;
}

/** Where a declaration's name stands, which is past its comments and decorators. */
export function placeOfNode(node: TS.Node): Place {
  const source = node.getSourceFile();
  const start = ((node as TS.NamedDeclaration).name ?? node).getStart(source);
  return { file: resolve(source.fileName), line: source.getLineAndCharacterOfPosition(start).line + 1 };
}

/** The compiler has this function, which knows every form of destructuring, but leaves it out of its declarations. */
export function isAssignmentTarget(node: TS.Node): boolean {
  return (ts as unknown as { isAssignmentTarget: (node: TS.Node) => boolean }).isAssignmentTarget(node);
}
