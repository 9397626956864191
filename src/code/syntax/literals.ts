// What the syntax alone says of object literals, so that the class diagram, the runs and the mutations name them alike.
import type TS from 'typescript';
import { groupsOf, remembered } from '../../model/lists.js';
import { isStubBody } from '../stubs/is-stub.js';
import { ts } from '../typescript.js';
import { namesUsedIn } from './declarations.js';
import { bodyOf, descendants, functionValueOf, isAssignmentTarget } from './nodes.js';

type Literal = TS.ObjectLiteralExpression;

const MOST_MEMBERS_IN_A_NAME = 3;

const namesByFile = new WeakMap<TS.SourceFile, ReadonlyMap<TS.Node, string>>();

/** Whether it is an object literal of which some member may be a function. */
export function mayHaveOperations(node: TS.Node): node is Literal {
  const isData = (value: TS.Node): boolean =>
    ts.isLiteralExpression(value) || ts.isArrayLiteralExpression(value) || ts.isObjectLiteralExpression(value);
  return (
    ts.isObjectLiteralExpression(node) &&
    node.properties.some((each) => !ts.isPropertyAssignment(each) || !isData(each.initializer)) &&
    !isAssignmentTarget(node)
  );
}

/** The member of an object literal that a function is written as. */
export function literalMemberOf(node: TS.Node): (TS.ObjectLiteralElement & { readonly parent: Literal }) | undefined {
  if (!ts.isFunctionLike(node)) return undefined;
  const member = ts.isMethodDeclaration(node) || ts.isAccessor(node) ? node : outsideWrapping(node).parent;
  const isMember = (member === node || ts.isPropertyAssignment(member)) && ts.isObjectLiteralExpression(member.parent);
  return isMember ? (member as TS.PropertyAssignment) : undefined;
}

/** Its variable's or factory's name, or else its members'. Where a file has several of one name, they are numbered. */
export function literalName(literal: Literal): string {
  const source = literal.getSourceFile();
  return remembered(namesByFile, source, () => namesIn(source)).get(literal) ?? plainName(literal);
}

/** The factory that returns a literal, or else the variable or property that it is the value of. */
export function holderOf(literal: Literal): TS.NamedDeclaration | undefined {
  const factory = factoryOf(literal);
  const holder = factory
    ? ts.getNameOfDeclaration(curriedFrom(factory).at(-1) ?? factory)?.parent
    : outsideWrapping(literal).parent;
  const isHolder = holder && (factory ?? (ts.hasOnlyExpressionInitializer(holder) && !ts.isParameter(holder)));
  const { name } = (isHolder ? holder : {}) as Partial<TS.NamedDeclaration>;
  return name && (ts.isMemberName(name) || ts.isStringLiteral(name)) ? (holder as TS.NamedDeclaration) : undefined;
}

/** The type that it is declared to have, there or as its factory's result. */
export function declaredTypeOf(literal: Literal): TS.TypeNode | undefined {
  const around = outsideWrapping(literal);
  const stated = [around, around.parent, factoryOf(literal)].map((node) =>
    node && (node === factoryOf(literal) || !ts.isFunctionLike(node)) ? (node as TS.HasType).type : undefined,
  );
  return stated.find((type) => type && !ts.isConstTypeReference(type));
}

/** The variables of its factory that its operations keep hold of. They are its private fields. */
export function capturedBy(literal: Literal): (TS.NamedDeclaration & { readonly name: TS.Identifier })[] {
  const factory = factoryOf(literal);
  if (!factory) return [];
  const variables = localsOf(factory).filter(ts.isVariableDeclaration);
  const operations = descendants(literal, ts.isFunctionLike);
  const used = new Set(
    [...localsOf(factory).filter(isHelper), ...operations].flatMap((body) => [...namesUsedIn(body)]),
  );
  const parameters = [factory, ...curriedFrom(factory)].flatMap((each) => each.parameters);
  // An operation that is still to be written may use any parameter.
  if (operations.some((each) => isStubBody(bodyOf(each)))) for (const { name } of parameters) used.add(name.getText());
  for (const { name } of literal.properties) used.delete(name?.getText() ?? '');
  return [...parameters, ...variables]
    .filter((each) => !functionValueOf(each) && each !== outsideWrapping(literal).parent)
    .flatMap((each): TS.NamedDeclaration[] => [each, ...descendants(each.name, ts.isBindingElement)])
    .filter((each): each is TS.NamedDeclaration & { name: TS.Identifier } => {
      return each.name !== undefined && ts.isIdentifier(each.name) && used.has(each.name.text);
    });
}

/** The functions of its factory that it does not offer. They are its private operations. */
export function helpersOf(literal: Literal): TS.NamedDeclaration[] {
  const factory = factoryOf(literal);
  const offered = new Set(literal.properties.map(({ name }) => name?.getText()));
  return (factory ? localsOf(factory) : []).filter((each) => isHelper(each) && !offered.has(each.name?.getText()));
}

export function isHelper(node: TS.Node): boolean {
  return ts.isFunctionDeclaration(node) || functionValueOf(node) !== undefined;
}

function localsOf({ body }: TS.FunctionLikeDeclaration): (TS.FunctionDeclaration | TS.VariableDeclaration)[] {
  const statements: readonly TS.Statement[] = body && ts.isBlock(body) ? body.statements : [];
  return [
    ...statements.filter(ts.isFunctionDeclaration),
    ...statements.filter(ts.isVariableStatement).flatMap((each) => each.declarationList.declarations),
  ];
}

/** The arrow functions whose whole result it is, the outermost last. */
function curriedFrom(inner: TS.Node): TS.ArrowFunction[] {
  const { parent } = inner;
  return ts.isArrowFunction(parent) && parent.body === inner ? [parent, ...curriedFrom(parent)] : [];
}

/** The function that returns it, at once or by way of a variable. */
export function factoryOf(literal: Literal): TS.FunctionLikeDeclaration | undefined {
  const around = ts.findAncestor(literal, ts.isFunctionLike) as TS.FunctionLikeDeclaration | undefined;
  const value = outsideWrapping(literal);
  const { parent } = value;
  if (!around || around.body === value || ts.isReturnStatement(parent)) return around;
  const last = around.body && ts.isBlock(around.body) ? around.body.statements.at(-1) : undefined;
  const returned = last && ts.isReturnStatement(last) ? last.expression?.getText() : undefined;
  return ts.isVariableDeclaration(parent) && parent.name.getText() === returned ? around : undefined;
}

/** Past the brackets, types, choices and `Object.freeze` around an expression. */
export function outsideWrapping(node: TS.Node): TS.Node {
  const { parent } = node;
  const isWrapping =
    ts.isParenthesizedExpression(parent) ||
    ts.isAsExpression(parent) ||
    ts.isSatisfiesExpression(parent) ||
    (ts.isConditionalExpression(parent) && parent.condition !== node) ||
    isFreezing(parent);
  return isWrapping ? outsideWrapping(parent) : node;
}

export function isFreezing(node: TS.Node): node is TS.CallExpression {
  return (
    ts.isCallExpression(node) &&
    ts.isPropertyAccessExpression(node.expression) &&
    node.expression.name.text === 'freeze'
  );
}

export function hasOwnBodies({ properties }: Literal): boolean {
  return properties.some((each) => ts.isFunctionLike(ts.isPropertyAssignment(each) ? each.initializer : each));
}

function namesIn(source: TS.SourceFile): Map<TS.Node, string> {
  const all = descendants(source, mayHaveOperations).sort((a, b) => Number(hasOwnBodies(b)) - Number(hasOwnBodies(a)));
  return new Map(
    groupsOf(all, plainName).flatMap((group) =>
      group.map((each, index) => [each, plainName(each) + (index > 0 ? ` ${index + 1}` : '')] as const),
    ),
  );
}

function plainName(literal: Literal): string {
  const wordOf = ({ name }: TS.NamedDeclaration): string[] =>
    name && 'text' in name ? [name.text.replace(/^#|\./g, '')] : [];
  const holder = holderOf(literal);
  const members = literal.properties.flatMap(wordOf);
  const shown = members.length > MOST_MEMBERS_IN_A_NAME ? [...members.slice(0, MOST_MEMBERS_IN_A_NAME), '…'] : members;
  return (holder && wordOf(holder)[0]) || `{${shown.join(', ')}}`;
}
