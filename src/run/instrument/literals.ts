import type { Node } from 'typescript';
import { capturedBy, declaredTypeOf, holderOf, literalName, mayHaveOperations } from '../../code/syntax/literals.js';
import { ts } from '../../code/typescript.js';
import { withoutWrapping } from './body-entry.js';
import { isMidChain } from './changes.js';
import { typeNameOf } from './declared-types.js';
import { type Editor, PROBE, type Scope } from './editor.js';

/** Makes an object literal introduce itself to the probe, with a way to read the variables that it keeps hold of. */
export function planLiteral(node: Node, scope: Scope, editor: Editor): void {
  if (!scope.isStudied || !mayHaveOperations(node)) return;
  const name = literalName(node);
  const place = editor.placeOf(holderOf(node)?.name ?? node);
  const location = editor.catalogue.add(
    { ...place, className: name, mentions: new Map(), fieldTypes: new Map() },
    true,
  );
  const readers = capturedBy(node).map(({ name: { text } }) => `['${text}']: () => ${text}`);
  const facts = [location, name, typeNameOf(declaredTypeOf(node)) ?? ''].map((each) => JSON.stringify(each));
  editor.wrap(node, `${PROBE}.literal(`, `, ${facts.join(', ')}${readers[0] ? `, { ${readers.join(', ')} }` : ''})`);
}

/** Makes a call name the object that it is sent to. An arrow function has no `this` that could say whose it is. */
export function planReceiver(node: Node, scope: Scope, editor: Editor): void {
  if (!(scope.isStudied || editor.isScript) || !ts.isCallExpression(node)) return;
  const callee = node.expression;
  if (!ts.isPropertyAccessExpression(callee) && !ts.isElementAccessExpression(callee)) return;
  const { SuperKeyword, MetaProperty } = ts.SyntaxKind;
  const receiver = callee.expression;
  if ([SuperKeyword, MetaProperty].includes(receiver.kind) || isMidChain(receiver)) return;
  const text = ts.isPropertyAccessExpression(callee)
    ? `${withoutWrapping(receiver).getText()}.${callee.name.text}`
    : '';
  editor.wrap(receiver, `${PROBE}.sendTo(`, `, '${/^[\w$.#]+$/.test(text) ? text : ''}')`);
}
