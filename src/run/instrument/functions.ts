import type {
  ArrowFunction,
  Block,
  ConciseBody,
  FunctionLikeDeclaration,
  Node,
  ParameterDeclaration,
} from 'typescript';
import { isStubBody, isSuperCall } from '../../code/stubs/is-stub.js';
import { literalMemberOf } from '../../code/syntax/literals.js';
import { ts } from '../../code/typescript.js';
import { bodyEntryOf, boundNames, isGivenTo, ITERATORS, parametersOf, SCHEDULERS } from './body-entry.js';
import type { BodyEntry, LocationId } from './catalogue.js';
import { type Editor, PROBE, type Scope } from './editor.js';
import { isDirective } from './statements.js';

export type FunctionWithBody = FunctionLikeDeclaration & { readonly body: ConciseBody };

const MORE = '__more';

export function hasBody(node: Node): node is FunctionWithBody {
  return ts.isFunctionLike(node) && 'body' in node && node.body !== undefined;
}

/**
 * Puts a function's body between an entry and an exit. The body stays where it is, in its own function,
 * so `this`, `arguments`, `super`, `yield` and `await` mean what they did.
 * @param emptying A statement to put before the body's own.
 */
export function writeFunction(
  node: FunctionWithBody,
  scope: Scope,
  editor: Editor,
  visit: (node: Node, scope: Scope) => void,
  emptying = '',
): void {
  const { body } = node;
  const entry = bodyEntryOf(node, editor);
  const location = editor.catalogue.add(entry, scope.isStudied);
  if (editor.isScript && entry.kind === 'function') editor.catalogue.drivers.push(location);

  const frame = `__frame${Math.abs(location)}`;
  const inside: Scope = { ...scope, frame };
  const stub = scope.isStudied && isStubBody(body) ? `${frame}.isStub(${location});` : '';
  const opening = `const ${frame} = ${entering(node, entry, location, scope)}; try { ${stub}${emptying}`;
  const closing = `} catch (__error) { throw ${frame}.throws(__error); } finally { ${frame}.leave(); }`;

  node.forEachChild((child) => {
    if (child !== body) visit(child, { isStudied: scope.isStudied });
  });
  if (scope.isStudied && ts.isArrowFunction(node) && mayBeSentMore(node)) addRestParameter(node, editor);
  if (ts.isBlock(body)) {
    editor.insert(startOfWork(body), `; ${opening}`);
    if (ts.isConstructorDeclaration(node)) planBirth(body, editor);
    for (const statement of body.statements) visit(statement, inside);
    editor.insert(body.end - 1, closing);
  } else {
    editor.wrap(
      body,
      `{ ${opening} return ${frame}.returns(${PROBE}.at(${editor.locationOf(body, scope)}) ?? (`,
      `)); ${closing} }`,
    );
    visit(body, inside);
  }
}

function entering(node: FunctionWithBody, entry: BodyEntry, location: LocationId, scope: Scope): string {
  if (!scope.isStudied) return `${PROBE}.enter(${location})`;
  const declared = parametersOf(node);
  const named = declared.map((parameter, index) => valueOf(parameter, index, node)).join(', ');
  const [count, more] = [declared.length, `[${named}${declared[0] ? ', ' : ''}...`];
  const values = !mayBeSentMore(node)
    ? `[${named}]`
    : ts.isArrowFunction(node)
      ? `${more}${MORE}]`
      : `arguments.length > ${count} ? ${more}[...arguments].slice(${count})] : [${named}]`;

  if (ts.isConstructorDeclaration(node)) {
    const isDerived = node.parent.heritageClauses?.some(({ token }) => token === ts.SyntaxKind.ExtendsKeyword);
    return `${PROBE}.enterConstructor(${location}, ${values}, new.target${isDerived ? '' : ', this'})`;
  }
  if (entry.kind !== 'function') return `${PROBE}.enter(${location}, ${values}, this)`;
  if (isGivenTo(ITERATORS, node)) return `${PROBE}.enterPass(${location}, ${values})`;
  if (scope.frame && isGivenTo(SCHEDULERS, node))
    return `${PROBE}.enter(${location}, ${values}, undefined, ${scope.frame})`;
  if (!literalMemberOf(node)) return `${PROBE}.enterFunction(${location}, ${values})`;
  return `${PROBE}.enterMember(${location}, ${values}${ts.isArrowFunction(node) ? '' : ', this'})`;
}

/** An override may leave out the parameters that it has no use for. It is sent them all the same. */
function mayBeSentMore(node: FunctionWithBody): boolean {
  const isMember = ts.isMethodDeclaration(node) || ts.isPropertyDeclaration(node.parent) || literalMemberOf(node);
  return Boolean(isMember) && !ts.isAccessor(node) && !node.parameters.at(-1)?.dotDotDotToken;
}

/** An arrow function has no `arguments`, so it is given a rest parameter. That leaves its `length` as it was. */
function addRestParameter({ parameters, equalsGreaterThanToken: arrow }: ArrowFunction, editor: Editor): void {
  const [first] = parameters;
  const isBare = first !== undefined && !/\)/.test(editor.source.text.slice(parameters.end, arrow.pos));
  if (isBare) editor.insert(first.getStart(), '(');
  editor.insert(parameters.end, `${first && !parameters.hasTrailingComma ? ',' : ''}...${MORE}${isBare ? ')' : ''}`);
}

function valueOf({ name, dotDotDotToken }: ParameterDeclaration, index: number, owner: Node): string {
  if (ts.isIdentifier(name)) return dotDotDotToken ? `...${name.text}` : name.text;
  if (!ts.isArrowFunction(owner)) return `arguments[${index}]`;
  // An arrow function has no `arguments`, so a value that it took apart is put together again.
  const parts = boundNames(name).join(', ');
  return ts.isArrayBindingPattern(name) ? `[${parts}]` : `{ ${parts} }`;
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
