import type { Block, ConciseBody, FunctionLikeDeclaration, Node, ParameterDeclaration } from 'typescript';
import { isStubBody, isSuperCall } from '../../code/stubs/is-stub.js';
import { ts } from '../../code/typescript.js';
import { bodyEntryOf, boundNames, parametersOf } from './body-entry.js';
import type { BodyEntry, Spot } from './catalogue.js';
import { type Editor, PROBE, type Scope } from './editor.js';
import { isDirective } from './statements.js';

type FunctionWithBody = FunctionLikeDeclaration & { readonly body: ConciseBody };

/** Calls whose callback runs later, from an empty stack, on behalf of the function that passed it. */
const SCHEDULERS = new Set('then catch finally setTimeout setInterval setImmediate queueMicrotask nextTick'.split(' '));

export function hasBody(node: Node): node is FunctionWithBody {
  return ts.isFunctionLike(node) && 'body' in node && node.body !== undefined;
}

/**
 * Puts a function's body between an entry and an exit. The body stays where it is, in its own function,
 * so `this`, `arguments`, `super`, `yield` and `await` mean what they did.
 */
export function writeFunction(
  node: FunctionWithBody,
  scope: Scope,
  editor: Editor,
  visit: (node: Node, scope: Scope) => void,
): void {
  const { body } = node;
  const entry = bodyEntryOf(node, editor);
  const spot = editor.catalogue.add(entry, scope.isStudied);
  if (editor.isScript && entry.kind === 'function') editor.catalogue.drivers.push(spot);

  const frame = `__frame${Math.abs(spot)}`;
  const inside: Scope = { ...scope, frame };
  const stub = scope.isStudied && isStubBody(body) ? `${frame}.isStub(${spot});` : '';
  const opening = `const ${frame} = ${entering(node, entry, spot, scope)}; try { ${stub}`;
  const closing = `} catch (__error) { throw ${frame}.throws(__error); } finally { ${frame}.leave(); }`;

  node.forEachChild((child) => {
    if (child !== body) visit(child, { isStudied: scope.isStudied });
  });
  if (ts.isBlock(body)) {
    editor.insert(startOfWork(body), `; ${opening}`);
    if (ts.isConstructorDeclaration(node)) planBirth(body, editor);
    for (const statement of body.statements) visit(statement, inside);
    editor.insert(body.end - 1, closing);
  } else {
    editor.wrap(
      body,
      `{ ${opening} return ${frame}.returns(${PROBE}.at(${editor.spotOf(body, scope)}) ?? (`,
      `)); ${closing} }`,
    );
    visit(body, inside);
  }
}

function entering(node: FunctionWithBody, entry: BodyEntry, spot: Spot, scope: Scope): string {
  if (!scope.isStudied) return `${PROBE}.enter(${spot})`;
  const values = `[${parametersOf(node)
    .map((parameter, index) => valueOf(parameter, index, node))
    .join(', ')}]`;
  if (ts.isConstructorDeclaration(node)) {
    const isDerived = node.parent.heritageClauses?.some(({ token }) => token === ts.SyntaxKind.ExtendsKeyword);
    return `${PROBE}.enterConstructor(${spot}, ${values}, new.target${isDerived ? '' : ', this'})`;
  }
  if (entry.kind !== 'function') return `${PROBE}.enter(${spot}, ${values}, this)`;
  return scope.frame && isScheduled(node)
    ? `${PROBE}.enter(${spot}, ${values}, undefined, ${scope.frame})`
    : `${PROBE}.enter(${spot}, ${values})`;
}

function valueOf({ name, dotDotDotToken }: ParameterDeclaration, index: number, owner: Node): string {
  if (ts.isIdentifier(name)) return dotDotDotToken ? `...${name.text}` : name.text;
  if (!ts.isArrowFunction(owner)) return `arguments[${index}]`;
  // An arrow function has no `arguments`, so a value that it took apart is put together again.
  const parts = boundNames(name).join(', ');
  return ts.isArrayBindingPattern(name) ? `[${parts}]` : `{ ${parts} }`;
}

function isScheduled({ parent }: Node): boolean {
  if (!ts.isCallExpression(parent)) return false;
  const callee = ts.isPropertyAccessExpression(parent.expression) ? parent.expression.name : parent.expression;
  return ts.isIdentifier(callee) && SCHEDULERS.has(callee.text);
}

function startOfWork(body: Block): number {
  const firstWork = body.statements.findIndex((statement) => !isDirective(statement));
  const lastDirective = firstWork < 0 ? body.statements.at(-1) : body.statements[firstWork - 1];
  return lastDirective?.end ?? body.getStart() + 1;
}

/** In a subclass's constructor, `this` exists only once `super(…)` has returned. */
function planBirth(body: Block, editor: Editor): void {
  const superCall = body.statements.find(isSuperCall);
  if (superCall) editor.wrap(superCall, '', `; ${PROBE}.born(this);`);
}
