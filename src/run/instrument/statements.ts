import type { Identifier, IterationStatement, LabeledStatement, Node } from 'typescript';
import { ts } from '../../code/typescript.js';
import { type Editor, PROBE, type Scope } from './editor.js';

/** Makes a statement report its line before it runs, and a loop report when it starts, at each pass, and when it ends. */
export function planStatement(node: Node, scope: Scope, editor: Editor): void {
  if (!ts.isStatement(node) || ts.isLabeledStatement(node.parent)) return;
  if (isListed(node)) {
    if (doesWork(node)) editor.wrap(node, lineReport(node, scope, editor));
  } else if (!ts.isBlock(node) && ts.isIfStatement(node.parent)) {
    editor.wrap(node, `{ ${lineReport(node, scope, editor)}`, '}');
  }
  if (ts.isContinueStatement(node) && node.label) editor.replace(node.label, innermostLabel(node.label));
  const labelled = withoutLabels(node);
  if (ts.isIterationStatement(labelled, false)) planLoop(node, labelled, scope, editor);
}

/** Reporting through the frame also tells it that it is running again, after an `await` that threw. */
function lineReport(node: Node, scope: Scope, editor: Editor): string {
  return `${scope.frame ? `${scope.frame}.at` : `${PROBE}.statement`}(${editor.locationOf(node, scope)});`;
}

/** The wrapping goes around the labels too, since `continue` needs its label to stand right before the loop. */
function planLoop(whole: Node, loop: IterationStatement, scope: Scope, editor: Editor): void {
  const start = `const __loop = ${PROBE}.startLoop(${editor.locationOf(loop, scope)});`;
  editor.wrap(whole, `{ ${start} try {`, `} finally { ${PROBE}.endLoop(__loop); } }`);
  const body = loop.statement;
  editor.wrap(body, `{ ${lineReport(ts.isBlock(body) ? loop : body, scope, editor)} ${PROBE}.startPass(__loop);`, '}');
  if (ts.isForOfStatement(loop) && loop.awaitModifier && scope.frame) {
    editor.wrap(loop.expression, `${scope.frame}.wait(`, ')');
    editor.wrap(body, 'try {', `} finally { ${scope.frame}.wait(); }`);
  }
}

/** Of `a: b: for (…)`, esbuild accepts only `b` after `continue`. */
function innermostLabel(label: Identifier): string {
  let statement = ts.findAncestor(
    label,
    (node): node is LabeledStatement => ts.isLabeledStatement(node) && node.label.text === label.text,
  );
  while (statement && ts.isLabeledStatement(statement.statement)) statement = statement.statement;
  return (statement?.label ?? label).text;
}

function withoutLabels(node: Node): Node {
  return ts.isLabeledStatement(node) ? withoutLabels(node.statement) : node;
}

function isListed({ parent }: Node): boolean {
  return ts.isBlock(parent) || ts.isSourceFile(parent) || ts.isModuleBlock(parent) || ts.isCaseOrDefaultClause(parent);
}

function doesWork(node: Node): boolean {
  const isDeclaration = ts.isFunctionDeclaration(node) || ts.isExportDeclaration(node) || ts.isModuleDeclaration(node);
  return !isDeclaration && !isDirective(node);
}

/** Such as `'use strict'`, which counts only while nothing stands before it. */
export function isDirective(node: Node): boolean {
  return ts.isExpressionStatement(node) && ts.isStringLiteral(node.expression);
}
