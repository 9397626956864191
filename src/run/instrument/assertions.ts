import type { CallExpression, Node, SourceFile } from 'typescript';
import { ts } from '../../code/typescript.js';
import { descendantsOf } from './body-entry.js';
import { type Editor, PROBE } from './editor.js';

const EXPECT = /^(\w+\.)?expect(\.soft|\.poll)?$/;
const ASSERT = /(^|\.)assert(\.|$)/;
const ASSERT_MODULE = /^['"](node:)?assert(\/strict)?['"]$/;

/** Makes assertions count themselves. Vitest's own count leaves out `assert`, and takes in an `expect` with no matcher. */
export function planAssertion(node: Node, editor: Editor): void {
  if (ts.isCallExpression(node) && isAssertion(node, editor.source)) editor.wrap(node, `${PROBE}.asserted(`, ')');
}

function isAssertion(call: CallExpression, source: SourceFile): boolean {
  if (!isDottedName(call.expression)) return false;
  const callee = call.expression.getText().replace(/\s/g, '');
  if (EXPECT.test(callee)) return ts.isPropertyAccessExpression(call.parent);
  return ASSERT.test(callee) || namesFromAssert(source).includes(callee.split('.')[0] ?? '');
}

function isDottedName(node: Node): boolean {
  return ts.isIdentifier(node) || (ts.isPropertyAccessExpression(node) && isDottedName(node.expression));
}

function namesFromAssert(source: SourceFile): string[] {
  return source.statements
    .filter((statement) => ts.isImportDeclaration(statement) && ASSERT_MODULE.test(statement.moduleSpecifier.getText()))
    .flatMap(descendantsOf)
    .filter(ts.isIdentifier)
    .map(({ text }) => text);
}
