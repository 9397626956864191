import type { ClassLikeDeclaration, Node } from 'typescript';
import { ts } from '../../code/typescript.js';
import { descendantsOf, nameOf } from './body-entry.js';
import { originalName } from './imports.js';

/**
 * For each member of a class, the names in its declaration and in what is assigned to it. At run time a numeric enum
 * is a bare number, and these names lead from a member to its enum without the cost of the type checker.
 */
export function mentionsOf(owner: ClassLikeDeclaration): Map<string, string[]> {
  const mentions = new Map<string, string[]>();
  const note = (member: string | undefined, node: Node): void => {
    if (member === undefined) return;
    const names = descendantsOf(node).flatMap((part) => (ts.isMemberName(part) ? [originalName(part)] : []));
    mentions.set(member, [...(mentions.get(member) ?? []), ...names]);
  };
  for (const member of owner.members) note(nameOf(member), member);
  for (const node of descendantsOf(owner)) {
    if (ts.isParameter(node) && ts.isConstructorDeclaration(node.parent)) note(nameOf(node), node);
    if (!ts.isBinaryExpression(node) || node.operatorToken.kind !== ts.SyntaxKind.EqualsToken) continue;
    if (ts.isPropertyAccessExpression(node.left)) note(node.left.name.text, node.right);
  }
  return mentions;
}
