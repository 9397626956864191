// What part a class or a member plays in a design.
import { basename } from 'node:path';
import type * as TS from 'typescript';
import { pascalCase } from '../code/syntax/identifiers.js';
import { stemOf } from '../code/syntax/names.js';
import { descendants } from '../code/syntax/nodes.js';
import { ts } from '../code/typescript.js';
import { groupBy } from '../model/lists.js';
import type { Class, Member, Operation, Outline, Use } from './outline.js';
import { bare, isAssigned, isChangedCollection, onlyStatementOf } from './syntax.js';

const VIEW_NAME =
  /(View|Printer|Renderer|Narrator|Display|Console|Screen|UI|Ui|[Ss]heet|[Ss]core[Bb]oard|Score[Cc]ard|Formatter|Presenter|Reporter|Writer|Output|Logger|Announcer|Commentator)$|^(Console|Terminal|Text)[A-Z]/;
const SHOWING = /^(render|print|show|display|draw|format|describe|toString|toJSON)/;
const MAKING = /^_?(create|make|build|from|parse|clone|copy|new|deserialize|serialize|to[A-Z])|Factory|Builder/;
const PRINTER = /^(console\.(log|info|table)|process\.stdout\.write|(this\.#?(\w+\.)?)?print(Line|ln)?)$/;

export function isNamedAsView({ name }: Class): boolean {
  return VIEW_NAME.test(name);
}

/** A view says so in its name, or offers nothing but ways to show things. */
export function isView(each: Class): boolean {
  const offered = each.operations.filter(({ node }) => each.members.some((it) => it.node === node && it.isPublic));
  return isNamedAsView(each) || (offered.length > 0 && offered.every((it) => isShowing(it) || isOnlyPrinting(it)));
}

export function isShowing({ name }: Operation): boolean {
  return SHOWING.test(name);
}

function isOnlyPrinting(operation: Operation): boolean {
  const statement = onlyStatementOf(operation.body);
  return printsIn(operation).some(({ parent }) => parent === statement);
}

/** Warnings and errors on the console are for programmers, and are not the program's output. */
export function printsIn({ node }: Operation): TS.CallExpression[] {
  return descendants(node, ts.isCallExpression).filter(
    ({ expression, arguments: values }) => values.length > 0 && PRINTER.test(expression.getText()),
  );
}

/** Whether its job is to make one object from another, for which it must look at all of that other. */
export function isMaking({ name, owner, node }: Operation): boolean {
  const converts = !owner && /[a-z]From[A-Z]/.test(name);
  return ts.isConstructorDeclaration(node) || converts || MAKING.test(name) || MAKING.test(owner?.name ?? '');
}

export function isError({ checker, node }: Class): boolean {
  const type = checker.getTypeAtLocation(node);
  return ['message', 'stack'].every((name) => type.getProperty(name));
}

/** Whether one is the other, or a kind of it. */
export function areKin(one: Class | undefined, other: Class): boolean {
  return one !== undefined && (one === other || one.ancestors.includes(other) || other.ancestors.includes(one));
}

export function subclassesOf(each: Class, { classes }: Outline): Class[] {
  return classes.filter(({ ancestors }) => ancestors.includes(each));
}

/** The operations that belong together: a class's, a literal's, or the functions of one file. */
export interface Unit {
  readonly name: string;
  readonly owner?: Class;
  readonly operations: readonly Operation[];
}

export function unitsOf({ classes, operations }: Outline): Unit[] {
  const files = groupBy(
    operations.filter(({ owner }) => !owner),
    ({ node }) => node.getSourceFile().fileName,
  );
  return [
    ...classes.map((owner) => ({ name: owner.name, owner, operations: owner.operations })),
    ...[...files].map(([file, own]) => ({ name: basename(file), operations: own })),
  ];
}

/** A file of functions is a view if its name says so, or if all that it exports is ways to show things. */
export function isViewUnit({ name, owner, operations }: Unit): boolean {
  if (owner) return isView(owner);
  const offered = operations.filter(
    ({ node }) => ts.getCombinedModifierFlags(node as TS.Declaration) & ts.ModifierFlags.Export,
  );
  return VIEW_NAME.test(pascalCase(stemOf(name))) || (offered.length > 0 && offered.every(isShowing));
}

export function decisionsOf({ operations }: Pick<Class, 'operations'>): number {
  return operations.reduce((sum, { decisions }) => sum + decisions, 0);
}

/** The field that a member is, or that it does no more than get or set. */
export function fieldBehind(member: Member, outline: Outline): Member | undefined {
  if (member.isField) return member;
  const body = outline.operationOf(member)?.body;
  const statement = body && onlyStatementOf(body);
  const expression =
    statement && (ts.isReturnStatement(statement) || ts.isExpressionStatement(statement))
      ? statement.expression
      : undefined;
  if (!expression) return undefined;
  const isSetter =
    ts.isBinaryExpression(expression) &&
    expression.operatorToken.kind === ts.SyntaxKind.EqualsToken &&
    ts.isIdentifier(expression.right);
  const use = outline.useAt(isSetter ? expression.left : bare(expression));
  return use?.isOwn && use.member.isField ? use.member : undefined;
}

export function changesField({ node, member }: Use, checker: TS.TypeChecker): boolean {
  return member.isField && (isAssigned(node) || isChangedCollection(node, checker));
}

/** Its uses of the members of other classes. */
export function foreignUsesOf({ uses, owner }: Operation): Use[] {
  return uses.filter(({ isOwn, member }) => !isOwn && !areKin(owner, member.owner));
}
