import type * as TS from 'typescript';
import { indented } from '../syntax/layout.js';
import { ts } from '../typescript.js';

const NOT_IMPLEMENTED = 'not implemented';
const NEEDS_ESCAPE = /['\\]/g;

/** A body that is still to be written, for a declaration that stands at the given margin. */
export function stubBlock(subject: string, superCall?: string, margin = ''): string {
  const message = `${NOT_IMPLEMENTED}: ${subject}`.replace(NEEDS_ESCAPE, '\\$&');
  const statements = [superCall ?? [], `throw new Error('${message}');`].flat();
  return `{\n${indented(statements.join('\n'), `${margin}  `)}\n${margin}}`;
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
