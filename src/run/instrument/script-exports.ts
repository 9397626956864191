import type { Node, VariableDeclaration } from 'typescript';
import { ts } from '../../code/typescript.js';
import { withoutWrapping } from './body-entry.js';
import { type Editor, PROBE } from './editor.js';

/** Whether this declares a script's `scenarios` or `states`, which are never part of the code under study. */
export function isScriptExport(node: Node): boolean {
  return exports(node, 'scenarios') || exports(node, 'states');
}

/**
 * A script with no scenarios has done its work by the time its exports can be read. So its `states` move into
 * a function, which JavaScript hoists, and the probe is handed that function before the first statement.
 */
export function planEarlyReaders(editor: Editor): void {
  const { statements } = editor.source;
  const declarations = statements.filter(ts.isVariableStatement).flatMap((each) => each.declarationList.declarations);
  const states = declarations.find((declaration) => exports(declaration, 'states'));
  const [first] = statements;
  if (!editor.isScript || !first || !states?.initializer) return;
  editor.catalogue.scriptsWithReaders.add(editor.file);
  const standsAlone = ts.isVariableDeclarationList(states.parent) && states.parent.declarations.length === 1;
  if (!standsAlone || !ts.isObjectLiteralExpression(withoutWrapping(states.initializer))) return;
  editor.insert(first.getStart(), `${PROBE}.declareReaders(__states);`);
  editor.wrap(states.initializer, '__states(); function __states() { return (', '); }');
}

function exports(node: Node, name: string): node is VariableDeclaration {
  if (!ts.isVariableDeclaration(node) || !ts.isIdentifier(node.name) || node.name.text !== name) return false;
  return (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Export) !== 0;
}
