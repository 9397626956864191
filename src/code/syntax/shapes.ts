// What is left of code once its names, texts, comments and layout are taken away.
import type * as TS from 'typescript';
import { isStubBody } from '../stubs/is-stub.js';
import { ts } from '../typescript.js';
import { bodyOf } from './nodes.js';

/** The outermost bodies in a file that have been written: of its methods, constructors and functions. */
export function writtenBodiesIn(node: TS.Node): TS.Node[] {
  const body = bodyOf(node);
  if (body) return isStubBody(body) ? [] : [body];
  const found: TS.Node[] = [];
  ts.forEachChild(node, (child) => void found.push(...writtenBodiesIn(child)));
  return found;
}

/** A text that is the same for two pieces of code when one is the other, renamed and laid out anew. */
export function shapeOf(node: TS.Node): string {
  if (ts.isMemberName(node)) return 'name';
  if (ts.isStringLiteralLike(node)) return 'text';
  if (ts.isNumericLiteral(node)) return node.text;
  const parts: string[] = [];
  ts.forEachChild(node, (child) => void parts.push(shapeOf(child)));
  // A formatter may add or drop brackets, and the braces around one statement.
  if (ts.isParenthesizedExpression(node) || (ts.isBlock(node) && parts.length === 1)) return parts.join();
  return `${node.kind}(${parts.join()})`;
}
