import { basename } from 'node:path';
import type * as TS from 'typescript';
import { CONSTRUCTOR } from '../../model/class-diagram.js';
import { ts } from '../typescript.js';
import { pascalCase } from './identifiers.js';
import { holderOf, literalMemberOf, literalName } from './literals.js';
import { type BoxNode, functionValueOf, isBoxNode } from './nodes.js';

/** A member's name as a diagram shows it: `#count` and `'count'` are both `count`. */
export function memberName(member: TS.NamedDeclaration): string {
  const { name } = member;
  if (ts.isIndexSignatureDeclaration(member)) return `[${member.parameters[0]?.getText() ?? ''}]`;
  if (ts.isConstructSignatureDeclaration(member)) return 'new';
  if (!name) return ts.isConstructorDeclaration(member) ? CONSTRUCTOR : 'call';
  if (ts.isPrivateIdentifier(name)) return name.text.slice(1);
  return ts.isIdentifier(name) || ts.isStringLiteralLike(name) ? name.text : name.getText();
}

/** A class with no name of its own takes that of the variable or function that holds it, or else of its file. */
export function boxName(box: BoxNode): string {
  const isHeld = ts.isClassExpression(box) && ts.isVariableDeclaration(box.parent);
  if (box.name && !isHeld) return box.name.text;
  return scopesOf(box).at(-1) ?? pascalCase(stemOf(box.getSourceFile().fileName));
}

/** The names of the namespaces, functions and variables around a node, outermost first. */
export function scopesOf({ parent }: TS.Node): string[] {
  if (!parent) return [];
  const { name } = parent as TS.NamedDeclaration;
  return name && ts.isIdentifier(name) ? [...scopesOf(parent), name.text] : scopesOf(parent);
}

/** `shopping-cart`, for `shop/shopping-cart.model.ts`. */
export function stemOf(file: string): string {
  return basename(file).split('.')[0] ?? '';
}

/** What a node is part of, as a finding names it: `Order.total`, `Order`, `placeOrder`, or else its file's name. */
export function subjectOf(node: TS.Node): string {
  if (ts.isSourceFile(node)) return basename(node.fileName);
  if (isBoxNode(node)) return boxName(node);
  if (isBoxNode(node.parent) && (ts.isClassElement(node) || ts.isTypeElement(node))) {
    return `${boxName(node.parent)}.${memberName(node)}`;
  }
  if (isMemberOfNamedLiteral(node)) return `${literalName(node.parent)}.${memberName(node)}`;
  const isFunction =
    ts.isFunctionDeclaration(node) || (ts.isVariableDeclaration(node) && functionValueOf(node) !== undefined);
  const { name } = node as TS.NamedDeclaration;
  return isFunction && name && !ts.findAncestor(node.parent, ts.isFunctionLike)
    ? name.getText()
    : subjectOf(node.parent);
}

/** Whether it is an operation of a literal that stands, with its variable or factory, outside any class. */
export function isMemberOfNamedLiteral(
  node: TS.Node,
): node is TS.ObjectLiteralElement & { readonly parent: TS.ObjectLiteralExpression } {
  const member = literalMemberOf(ts.isPropertyAssignment(node) ? node.initializer : node);
  return member === node && holderOf(member.parent) !== undefined && !ts.findAncestor(node, ts.isClassLike);
}
