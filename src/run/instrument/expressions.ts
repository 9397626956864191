import type { CallExpression, NewExpression, Node } from 'typescript';
import { ts } from '../../code/typescript.js';
import { type Editor, PROBE, type Scope } from './editor.js';

/** Calls that the bundler or the engine knows by their exact form. */
const SPECIAL_FORMS = new Set(['import', 'require', 'eval']);

/** Makes calls report their line, `new` go through the probe, and a function say when it pauses and what it returns. */
export function planExpression(node: Node, scope: Scope, editor: Editor): void {
  if (ts.isNewExpression(node)) editor.wrap(node.expression, `(${PROBE}.maker(`, '))');
  if (ts.isNewExpression(node) || ts.isCallExpression(node)) planCallSite(node, scope, editor);

  const { frame } = scope;
  if (!frame) return;
  if (ts.isReturnStatement(node) && node.expression) editor.wrap(node.expression, `${frame}.returns((`, '))');
  if (ts.isAwaitExpression(node) || ts.isYieldExpression(node)) {
    const pause = `${frame}.${ts.isAwaitExpression(node) ? 'wait' : 'pause'}`;
    editor.wrap(node, `${frame}.resume(`, node.expression ? ')' : `${pause}())`);
    if (node.expression) editor.wrap(node.expression, `${pause}(`, ')');
  }
}

/** The last argument is the last thing evaluated before the call, so the report rides on it. */
function planCallSite(call: CallExpression | NewExpression, scope: Scope, editor: Editor): void {
  const callee = ts.isPropertyAccessExpression(call.expression) ? call.expression.name : call.expression;
  if (!call.arguments || isOnOneLine(call, editor) || SPECIAL_FORMS.has(callee.getText())) return;
  const report = `${PROBE}.at(${editor.locationOf(callee, scope)},`;
  const last = call.arguments.at(-1);
  if (last) editor.wrap(ts.isSpreadElement(last) ? last.expression : last, report, ')');
  else editor.insert(call.end - 1, `...${report} [])`);
}

/** A statement of one line has reported that line already. */
function isOnOneLine(call: Node, editor: Editor): boolean {
  const whole = ts.findAncestor(call, (node) => ts.isStatement(node) || ts.isClassElement(node)) ?? call;
  return editor.placeOf(whole).line === editor.source.getLineAndCharacterOfPosition(whole.end).line + 1;
}
