import type { BindingName, ClassLikeDeclaration, Node, ParameterDeclaration, SignatureDeclaration } from 'typescript';
import { literalMemberOf, literalName } from '../../code/syntax/literals.js';
import { memberName, subjectOf } from '../../code/syntax/names.js';
import { ts } from '../../code/typescript.js';
import { CONSTRUCTOR } from '../../model/class-diagram.js';
import { bareName } from '../../model/names.js';
import type { BodyEntry } from './catalogue.js';
import { typeNameOf, variableTypeName } from './declared-types.js';
import type { Editor } from './editor.js';
import { originalName } from './imports.js';

/** Calls whose callback runs later, from an empty stack, on behalf of the function that passed it. */
export const SCHEDULERS = /^(then|catch|finally|setTimeout|setInterval|setImmediate|queueMicrotask|nextTick)$/;

/** Methods that call their callback once for each item. */
export const ITERATORS = /^(forEach|map|flatMap|filter|reduce(Right)?|some|every|find(Last)?(Index)?|from)$/;

const SORTERS = /^(sort|toSorted)$/;

/** What the source says about a function: its name, its class and its parameters. */
export function bodyEntryOf(node: SignatureDeclaration, editor: Editor): BodyEntry {
  // `onTick = () => …` is a method in all but syntax.
  const member = ts.isPropertyDeclaration(holderOf(node)) ? holderOf(node) : node;
  const owner = ts.isClassLike(member.parent) ? member.parent : undefined;
  const inside = descendantsOf(node);
  return {
    ...editor.placeOf(ts.getNameOfDeclaration(node) ?? node),
    kind: owner || ts.isAccessor(node) ? kindOf(node) : 'function',
    operation: ts.isConstructorDeclaration(node) ? CONSTRUCTOR : bareName(nameOf(member) ?? 'callback'),
    subject: ownSubjectOf(node) ?? subjectOf(node),
    owner: owner && classNameOf(owner),
    parameters: parameterNames(node),
    parameterTypes: parametersOf(node).map(variableTypeName),
    resultType: typeNameOf(node.type),
    isAsync: (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Async) !== 0,
    superMembers: owner ? inside.flatMap(superMemberOf) : [],
    calledNames: inside.flatMap((each) =>
      ts.isCallExpression(each) && ts.isIdentifier(each.expression) ? bareName(originalName(each.expression)) : [],
    ),
  };
}

/**
 * The name of a body that does work of its own: an operation, a function, or a closure, which goes by where it stands.
 * A callback of `map` or `then` has none, since it is a part of the operation around it.
 */
export function ownSubjectOf(node: SignatureDeclaration): string | undefined {
  const literal = literalMemberOf(node);
  if (literal) return `${literalName(literal.parent)}.${memberName(literal)}`;
  const holder = ts.isFunctionExpression(node) || ts.isArrowFunction(node) ? holderOf(node) : node;
  const isOutermost = !ts.findAncestor(node.parent, ts.isFunctionLike) && nameOf(node) !== undefined;
  if (ts.isClassLike(holder.parent) || isOutermost) return subjectOf(node);
  if ([ITERATORS, SCHEDULERS, SORTERS].some((names) => isGivenTo(names, node))) return undefined;
  const { line, character } = node.getSourceFile().getLineAndCharacterOfPosition(node.getStart());
  const name = nameOf(node);
  return name ? `${subjectOf(node)}.${name}` : `${subjectOf(node)} (line ${line + 1}, column ${character + 1})`;
}

export function isGivenTo(names: RegExp, { parent }: Node): boolean {
  if (!ts.isCallExpression(parent)) return false;
  const callee = ts.isPropertyAccessExpression(parent.expression) ? parent.expression.name : parent.expression;
  return ts.isIdentifier(callee) && names.test(callee.text);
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
    ? [bareName(node.name.text)]
    : [];
}
