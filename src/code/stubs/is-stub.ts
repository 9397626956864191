import type * as TS from 'typescript';
import { ts } from '../typescript.js';

const NOT_IMPLEMENTED = 'not implemented';

/** The statement that stands for a body still to be written. */
export function stubStatement(subject: string): string {
  const escaped = JSON.stringify(subject).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'");
  return `throw new Error('${NOT_IMPLEMENTED}: ${escaped}');`;
}

/** Whether a body is an optional `super(…)` call and then a throw that says "not implemented". */
export function isStubBody(body: TS.Node | undefined): boolean {
  if (!body || !ts.isBlock(body)) return false;
  const [first, ...rest] = body.statements;
  const [only, ...more] = first && isSuperCall(first) ? rest : body.statements;
  return only !== undefined && more.length === 0 && throwsNotImplemented(only);
}

export function isSuperCall(statement: TS.Statement): boolean {
  return (
    ts.isExpressionStatement(statement) &&
    ts.isCallExpression(statement.expression) &&
    statement.expression.expression.kind === ts.SyntaxKind.SuperKeyword
  );
}

function throwsNotImplemented(statement: TS.Statement): boolean {
  if (!ts.isThrowStatement(statement)) return false;
  const error = statement.expression;
  const message = ts.isNewExpression(error) || ts.isCallExpression(error) ? error.arguments?.[0] : error;
  return message !== undefined && leadingText(message).toLowerCase().startsWith(NOT_IMPLEMENTED);
}

function leadingText(message: TS.Expression): string {
  if (ts.isTemplateExpression(message)) return message.head.text;
  return ts.isStringLiteralLike(message) ? message.text : '';
}
