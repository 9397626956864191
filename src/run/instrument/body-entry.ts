import type { BindingName, ClassLikeDeclaration, Node, ParameterDeclaration, SignatureDeclaration } from 'typescript';
import { ts } from '../../code/typescript.js';
import { CONSTRUCTOR } from '../../model/class-diagram.js';
import type { BodyEntry } from './catalogue.js';
import { typeNameOf, variableTypeName } from './declared-types.js';
import type { Editor } from './editor.js';

/** What the source says about a function: its name, its class and its parameters. */
export function bodyEntryOf(node: SignatureDeclaration, editor: Editor): BodyEntry {
  // `onTick = () => …` is a method in all but syntax.
  const member = ts.isPropertyDeclaration(holderOf(node)) ? holderOf(node) : node;
  const owner = ts.isClassLike(member.parent) ? member.parent : undefined;
  return {
    ...editor.placeOf(ts.getNameOfDeclaration(node) ?? node),
    kind: owner ? kindOf(node) : 'function',
    operation: ts.isConstructorDeclaration(node) ? CONSTRUCTOR : (nameOf(member) ?? 'callback'),
    owner: owner && classNameOf(owner),
    parameters: parameterNames(node),
    parameterTypes: parametersOf(node).map(variableTypeName),
    resultType: typeNameOf(node.type),
    isAsync: (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Async) !== 0,
    superMembers: owner ? descendantsOf(node).flatMap(superMemberOf) : [],
  };
}

export function classNameOf(node: ClassLikeDeclaration): string {
  return nameOf(node) ?? (ts.isClassDeclaration(node) ? 'default' : 'Anonymous');
}

/** Without a `this` parameter, which is only a type. */
export function parametersOf(node: SignatureDeclaration): ParameterDeclaration[] {
  return node.parameters.filter(({ name }) => name.getText() !== 'this');
}

function parameterNames(node: SignatureDeclaration): string[] {
  return parametersOf(node).map(({ name }) => (ts.isIdentifier(name) ? name.text : '…'));
}

export function boundNames(name: BindingName): string[] {
  if (ts.isIdentifier(name)) return [name.text];
  return name.elements.flatMap((element) => (ts.isOmittedExpression(element) ? [] : boundNames(element.name)));
}

export function descendantsOf(node: Node): Node[] {
  const found = [node];
  for (const next of found) next.forEachChild((child) => void found.push(child));
  return found;
}

/** Its own name, or that of the variable or property that it is given to. */
export function nameOf(node: Node): string | undefined {
  const name = ts.getNameOfDeclaration(node as SignatureDeclaration);
  if (!name) return undefined;
  return 'text' in name ? name.text : name.getText().replace(/\s+/g, ' ');
}

/** An expression without the parentheses and types around it. */
export function withoutWrapping(node: Node): Node {
  return isWrapping(node) ? withoutWrapping(node.expression) : node;
}

function holderOf({ parent }: Node): Node {
  return isWrapping(parent) ? holderOf(parent) : parent;
}

function isWrapping(node: Node): node is Node & { readonly expression: Node } {
  return ts.isParenthesizedExpression(node) || ts.isAsExpression(node) || ts.isSatisfiesExpression(node);
}

function kindOf(node: Node): BodyEntry['kind'] {
  if (ts.isConstructorDeclaration(node)) return 'constructor';
  if (ts.isGetAccessor(node)) return 'getter';
  return ts.isSetAccessor(node) ? 'setter' : 'method';
}

function superMemberOf(node: Node): string[] {
  return ts.isPropertyAccessExpression(node) && node.expression.kind === ts.SyntaxKind.SuperKeyword
    ? [node.name.text]
    : [];
}
