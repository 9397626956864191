// What the rules know of some code: its classes, their operations, and every member that each operation uses.
import type * as TS from 'typescript';
import { visibilityOf } from '../code/extract/members.js';
import type { Compiled } from '../code/program/compile.js';
import { literalName } from '../code/syntax/literals.js';
import { boxName, isMemberOfNamedLiteral, memberName, subjectOf } from '../code/syntax/names.js';
import { bodyOf, descendants, isParameterProperty, isStatic } from '../code/syntax/nodes.js';
import { ts } from '../code/typescript.js';
import { distinctBy, reachableFrom } from '../model/lists.js';
import { bareName } from '../model/names.js';
import { isDecision, isThis } from './syntax.js';

/** A class, or an object literal that has operations and a name. */
export interface Class {
  readonly name: string;
  readonly node: TS.ClassLikeDeclaration | TS.ObjectLiteralExpression;
  readonly checker: TS.TypeChecker;
  /** The declarations that it extends or implements directly. */
  readonly supertypes: readonly TS.Declaration[];
  /** Its superclasses in this code, nearest first. */
  readonly ancestors: readonly Class[];
  /** Static members are left out: they belong to no object. */
  readonly members: readonly Member[];
  readonly operations: readonly Operation[];
}

export interface Member {
  readonly name: string;
  readonly owner: Class;
  readonly node: TS.NamedDeclaration;
  readonly isField: boolean;
  readonly isPublic: boolean;
}

/** A body of code: a method, an accessor, a constructor, or a function outside any class. */
export interface Operation {
  readonly name: string;
  /** `Order.total`, or a function's name. */
  readonly subject: string;
  readonly owner?: Class;
  readonly node: TS.Node;
  readonly body: TS.Node;
  readonly checker: TS.TypeChecker;
  readonly uses: readonly Use[];
  readonly decisions: number;
}

/** One mention of a member of a class in this code: `player.cash`, or the `cash` of `const { cash } = player`. */
export interface Use {
  readonly node: TS.PropertyAccessExpression | TS.BindingElement;
  readonly receiver: TS.Expression;
  readonly member: Member;
  /** Whether the receiver is `this` or `super`. */
  readonly isOwn: boolean;
}

export interface Outline {
  readonly classes: readonly Class[];
  readonly operations: readonly Operation[];
  readonly classOf: (type: TS.Type) => Class | undefined;
  readonly operationOf: (member: Member) => Operation | undefined;
  readonly useAt: (node: TS.Node) => Use | undefined;
}

interface Draft extends Class {
  readonly ancestors: Class[];
  readonly members: Member[];
  readonly operations: Operation[];
}

/** Nobody designed the code in such a file, so there is nobody to ask. */
const GENERATED = /\.(g|gen|generated)\.\w+$/;

export function outlineOf(compiled: readonly Compiled[]): Outline {
  const sources = distinctBy(
    compiled.flatMap(({ program, sources }) =>
      sources.map((source) => ({ source, checker: program.getTypeChecker() })),
    ),
    ({ source }) => source.fileName,
  ).filter(({ source }) => !source.isDeclarationFile && !GENERATED.test(source.fileName));
  const classes = sources.flatMap(({ source, checker }) =>
    descendants(source, isClassOrLiteral).map((node) => draftOf(node, checker)),
  );
  const classAt = new Map<TS.Node | undefined, Draft>(classes.map((each) => [each.node, each]));
  const memberAt = new Map<TS.Node, Member>(classes.flatMap(({ members }) => members).map((each) => [each.node, each]));
  const operations = sources.flatMap(({ source, checker }) =>
    descendants(source, isOperation).map((node) => operationAt(node, checker, classAt.get(node.parent), memberAt)),
  );
  for (const each of operations) classAt.get(each.node.parent)?.operations.push(each);
  const superclassesOf = ({ supertypes, node }: Class): Class[] =>
    ts.isClassLike(node) && isExtending(node) ? supertypes.slice(0, 1).flatMap((each) => classAt.get(each) ?? []) : [];
  for (const each of classes) each.ancestors.push(...[...reachableFrom<Class>([each], superclassesOf)].slice(1));

  const bodies = new Map(operations.map((each) => [each.node, each]));
  const uses = new Map<TS.Node, Use>(operations.flatMap((each) => each.uses).map((each) => [each.node, each]));
  return {
    classes,
    operations,
    classOf: (type) => classAt.get(type.getNonNullableType().getSymbol()?.valueDeclaration),
    operationOf: ({ node }) => bodies.get(node),
    useAt: (node) => uses.get(node),
  };
}

function isClassOrLiteral(node: TS.Node): node is Class['node'] {
  return ts.isClassLike(node) || (ts.isObjectLiteralExpression(node) && node.properties.some(isMemberOfNamedLiteral));
}

function draftOf(node: Class['node'], checker: TS.TypeChecker): Draft {
  const types = ts.isClassLike(node)
    ? (node.heritageClauses ?? []).flatMap((clause) => clause.types).map((type) => checker.getTypeAtLocation(type))
    : [checker.getContextualType(node) ?? []].flat();
  const supertypes = types.flatMap((type) => type.getSymbol()?.declarations?.[0] ?? []).filter((each) => each !== node);
  const name = ts.isClassLike(node) ? boxName(node) : literalName(node);
  const owner: Draft = { name, node, checker, supertypes, ancestors: [], members: [], operations: [] };
  const written: readonly TS.NamedDeclaration[] = ts.isClassLike(node) ? node.members : node.properties;
  const declared = written.flatMap((member): readonly TS.NamedDeclaration[] =>
    ts.isConstructorDeclaration(member) ? member.parameters.filter(isParameterProperty) : [member],
  );
  for (const member of declared.filter((each) => each.name && !isStatic(each))) {
    const isField = !ts.isFunctionLike(member) && !bodyOf(member);
    owner.members.push({
      name: bareName(memberName(member)),
      owner,
      node: member,
      isField,
      isPublic: visibilityOf(member) === 'public',
    });
  }
  return owner;
}

function isExtending({ heritageClauses }: TS.ClassLikeDeclaration): boolean {
  return heritageClauses?.[0]?.token === ts.SyntaxKind.ExtendsKeyword;
}

/** A function inside an operation is a part of that operation. */
function isOperation(node: TS.Node): node is TS.NamedDeclaration {
  if (!bodyOf(node)) return false;
  if (ts.isClassLike(node.parent) || isMemberOfNamedLiteral(node)) return true;
  const isFunction = ts.isFunctionDeclaration(node) || ts.isVariableDeclaration(node);
  return isFunction && !ts.findAncestor(node.parent, ts.isFunctionLike);
}

function operationAt(
  node: TS.NamedDeclaration,
  checker: TS.TypeChecker,
  owner: Class | undefined,
  memberAt: ReadonlyMap<TS.Node, Member>,
): Operation {
  // A literal's operations are not also its factory's.
  const isOwn = (each: TS.Node): boolean => (ts.findAncestor(each, isMemberOfNamedLiteral) ?? node) === node;
  const uses = descendants(node, isMention)
    .filter(isOwn)
    .flatMap((mention) => {
      const [receiver, symbol] = resolved(mention, checker);
      // An overloaded method is known by the declaration that has its body, which is the last.
      const declarations = symbol?.declarations ?? [];
      const declaration = declarations.find(ts.isGetAccessor) ?? declarations.at(-1);
      const member = declaration && memberAt.get(declaration);
      return member && receiver ? [{ node: mention, receiver, member, isOwn: isThis(receiver) }] : [];
    });
  const body = bodyOf(node) ?? node;
  const decisions = descendants(node, isDecision).filter(isOwn).length;
  return { name: bareName(memberName(node)), subject: subjectOf(node), owner, node, body, checker, uses, decisions };
}

function isMention(node: TS.Node): node is Use['node'] {
  return ts.isPropertyAccessExpression(node) || (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent));
}

function resolved(mention: Use['node'], checker: TS.TypeChecker): [receiver?: TS.Expression, symbol?: TS.Symbol] {
  if (ts.isPropertyAccessExpression(mention)) return [mention.expression, checker.getSymbolAtLocation(mention.name)];
  const variable = mention.parent.parent;
  const source = ts.isVariableDeclaration(variable) ? variable.initializer : undefined;
  const name = (mention.propertyName ?? mention.name).getText();
  return [source, source && checker.getTypeAtLocation(source).getProperty(name)];
}
