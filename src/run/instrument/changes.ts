import type { Expression, Node } from 'typescript';
import { isAssignmentTarget } from '../../code/syntax/nodes.js';
import { ts } from '../../code/typescript.js';
import { type Editor, PROBE } from './editor.js';

/** The methods by which an array, a map or a set is changed. */
const MUTATOR = /^(push|pop|shift|unshift|splice|sort|reverse|fill|copyWithin|set|add|delete|clear)$/;
/** The functions that change their first argument. */
const REFLECTION = /^(Object|Reflect)\.(assign|set|defineProperty|defineProperties|deleteProperty)$/;

/** Makes code name each object that it is about to change, so that the recorder need not look at the others. */
export function planChange(node: Node, editor: Editor): void {
  const changed = objectChangedBy(node);
  // A call around part of `a?.b.push(x)` would end the chain there, and `super` is no value.
  if (changed && changed.kind !== ts.SyntaxKind.SuperKeyword && !isMidChain(changed))
    editor.wrap(changed, `${PROBE}.touch(`, ')');
}

function objectChangedBy(node: Node): Expression | undefined {
  if (ts.isCallExpression(node) && ts.isPropertyAccessExpression(node.expression)) {
    const { expression: receiver, name } = node.expression;
    const [first] = node.arguments;
    const isReflection = ts.isIdentifier(receiver) && REFLECTION.test(`${receiver.text}.${name.text}`);
    if (isReflection) return first && !ts.isSpreadElement(first) ? first : undefined;
    return MUTATOR.test(name.text) ? receiver : undefined;
  }
  const isMember = ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node);
  return isMember && (isAssignmentTarget(node) || ts.isDeleteExpression(node.parent)) ? node.expression : undefined;
}

export function isMidChain({ parent }: Expression): boolean {
  return (
    ts.isOptionalChain(parent) &&
    !ts.isCallExpression(parent) &&
    !('questionDotToken' in parent && parent.questionDotToken)
  );
}
