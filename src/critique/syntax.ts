// Small questions about expressions and statements, which several rules ask.
import type * as TS from 'typescript';
import { ts } from '../code/typescript.js';

export function isDecision(node: TS.Node): node is TS.Node {
  return (
    ts.isIfStatement(node) ||
    ts.isConditionalExpression(node) ||
    ts.isCaseClause(node) ||
    ts.isIterationStatement(node, false)
  );
}

/** An expression without the brackets, `!` and `as` around it. */
export function bare(node: TS.Expression): TS.Expression {
  const isWrapper = ts.isParenthesizedExpression(node) || ts.isNonNullExpression(node) || ts.isAsExpression(node);
  return isWrapper ? bare(node.expression) : node;
}

export function isThis(node: TS.Expression): boolean {
  const { kind } = bare(node);
  return kind === ts.SyntaxKind.ThisKeyword || kind === ts.SyntaxKind.SuperKeyword;
}

/** What a local constant was set to. Any other expression stands for itself. */
export function originOf(expression: TS.Expression, checker: TS.TypeChecker): TS.Expression | TS.BindingElement {
  const node = bare(expression);
  const variable = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node)?.valueDeclaration : undefined;
  if (variable && ts.isBindingElement(variable)) return variable;
  const value = variable && ts.isVariableDeclaration(variable) ? variable.initializer : undefined;
  return value ? bare(value) : node;
}

/** `player.getCash` for `player.getCash()`, so that a query and a field can be treated alike. */
export function withoutCall(node: TS.Node): TS.Node {
  return ts.isCallExpression(node) ? node.expression : node;
}

export function isCalled(node: TS.Node): boolean {
  return ts.isCallExpression(node.parent) && node.parent.expression === node;
}

export function isAssigned(node: TS.Node): boolean {
  const { parent } = node;
  if (ts.isPrefixUnaryExpression(parent) || ts.isPostfixUnaryExpression(parent)) {
    return parent.operator === ts.SyntaxKind.PlusPlusToken || parent.operator === ts.SyntaxKind.MinusMinusToken;
  }
  if (!ts.isBinaryExpression(parent) || parent.left !== node) return false;
  const { kind } = parent.operatorToken;
  return kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment;
}

const CHANGERS = new Set('push pop shift unshift splice sort reverse fill add set delete clear'.split(' '));
const COLLECTIONS = new Set(['Array', 'Set', 'Map']);

/** Whether this is a collection that is changed here, as `rolls` is in `rolls.push(7)` and in `rolls[0] = 7`. */
export function isChangedCollection(node: TS.Node, checker: TS.TypeChecker): boolean {
  const { parent } = node;
  const isChanged = ts.isPropertyAccessExpression(parent)
    ? parent.expression === node && CHANGERS.has(parent.name.text) && isCalled(parent)
    : ts.isElementAccessExpression(parent) && parent.expression === node && isAssigned(parent);
  return isChanged && COLLECTIONS.has(checker.getTypeAtLocation(node).getNonNullableType().getSymbol()?.name ?? '');
}

/** The one statement of a body, if it has just one. */
export function onlyStatementOf(body: TS.Node): TS.Statement | undefined {
  return ts.isBlock(body) && body.statements.length === 1 ? body.statements[0] : undefined;
}
