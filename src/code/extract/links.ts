import type * as TS from 'typescript';
import type { Relation } from '../../model/class-diagram.js';
import { bareName } from '../../model/names.js';
import { isLibrary } from '../program/compile.js';
import { memberName } from '../syntax/names.js';
import { bodyOf, descendants, placeOfNode } from '../syntax/nodes.js';
import { oneLine } from '../syntax/type-text.js';
import { ts } from '../typescript.js';
import { type Box, boxNamedBy, boxOfType, isHandedIn } from './boxes.js';
import { holdingsOf, many, multiplicityOf } from './holdings.js';
import { isField, memberNodesOf, returnTypeOf, signatureOf } from './members.js';

/** A relation from some box, before it is known whether the far end is drawn, and under which name. */
export interface Link extends Omit<Relation, 'from' | 'to'> {
  readonly target: Box;
}

/** A generic alias can unfold without end, so the search stops after this many types. */
const MOST_TYPES = 500;

/** `this.items`, `[...this.items]`, `this.items.slice()`, `Array.from(this.items)` or `new Set(this.items)`. */
const FIELD_OR_COPY =
  /^(?:\[\.\.\.|Array\.from\(|new(?:Set|Map)\()?this\.(?<field>#?[\p{ID_Continue}$]+)(?:\.slice\(\))?[\])]?$/u;

/** The lines that leave a box for classes, interfaces and enums. */
export function linksOf(box: Box, program: TS.Program): Link[] {
  const members = memberNodesOf(box.declarations);
  return [
    ...heritageOf(box).flatMap((node) => generalizationsOf(node, program.getTypeChecker())),
    ...members.flatMap((member) => associationsOf(member, members, program)),
    ...dependenciesOf(box, members, program).filter(({ target }) => target.id !== box.id),
  ];
}

/** The supertypes, as they are written, that are not among those which the test says are drawn. */
export function outsideSupertypesOf(box: Box, checker: TS.TypeChecker, isDrawn: (box: Box) => boolean): string[] {
  return heritageOf(box)
    .filter((node) => !isHandedIn(node, checker))
    .filter((node) => !generalizationsOf(node, checker).some(({ target }) => isDrawn(target)))
    .map(({ expression }) => oneLine(expression));
}

export function isMixin(box: Box, checker: TS.TypeChecker): boolean {
  return heritageOf(box).some((node) => isHandedIn(node, checker));
}

/** Every class that some code names, or whose members it touches. */
export function usesOf(declarations: readonly TS.Node[], checker: TS.TypeChecker): Box[] {
  const isUse = (node: TS.Node): node is TS.Node =>
    ts.isPropertyAccessExpression(node) || ts.isTypeReferenceNode(node) || isInstanceTest(node);
  return declarations
    .flatMap((declaration) => descendants(declaration, isUse))
    .flatMap((node) => {
      if (ts.isTypeReferenceNode(node)) return boxNamedBy(node.typeName, checker) ?? [];
      if (isInstanceTest(node)) return boxNamedBy(node.right, checker) ?? [];
      const { expression } = node as TS.PropertyAccessExpression;
      if (expression.kind === ts.SyntaxKind.ThisKeyword) return [];
      return boxOfType(checker.getTypeAtLocation(expression).getNonNullableType(), checker) ?? [];
    });
}

function isInstanceTest(node: TS.Node): node is TS.InstanceofExpression {
  return ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.InstanceOfKeyword;
}

function heritageOf({ declarations }: Box): TS.ExpressionWithTypeArguments[] {
  return declarations
    .flatMap((declaration) => (ts.isEnumDeclaration(declaration) ? [] : (declaration.heritageClauses ?? [])))
    .flatMap(({ types }) => types);
}

function generalizationsOf(node: TS.ExpressionWithTypeArguments, checker: TS.TypeChecker): Link[] {
  const isImplemented = (node.parent as TS.HeritageClause).token === ts.SyntaxKind.ImplementsKeyword;
  const kind = isImplemented ? 'realization' : 'inheritance';
  return supertypesAt(node, checker).map((target) => ({ kind, target, ...placeOfNode(node) }));
}

/** A plain name is followed even where the compiler rejects the inheritance. Aliases and mixins go by their type. */
function supertypesAt(node: TS.ExpressionWithTypeArguments, checker: TS.TypeChecker): Box[] {
  const named = boxNamedBy(node.expression, checker);
  if (named) return [named];
  const type = checker.getTypeAtLocation(node);
  return (type.isIntersection() ? type.types : [type]).flatMap((part) => boxOfType(part, checker) ?? []);
}

/** A getter with a body works its value out, so it holds nothing itself. */
function associationsOf(
  member: TS.NamedDeclaration,
  members: readonly TS.NamedDeclaration[],
  program: TS.Program,
): Link[] {
  if (!isField(member) && !(ts.isGetAccessor(member) && !bodyOf(member))) return [];
  const holdings = holdingsOf(valueTypeOf(member, program.getTypeChecker()), program);
  const role = bareName(memberName(member));
  const getters = members
    .filter((each) => ts.isGetAccessor(each) && fieldGivenBy(each) === member.name?.getText())
    .map((getter) => bareName(memberName(getter)))
    .filter((name) => name !== role);
  return (ts.isIndexSignatureDeclaration(member) ? many(holdings) : holdings).map((holding) => ({
    kind: 'association',
    target: holding.box,
    role,
    ...(getters.length > 0 && { getters }),
    multiplicity: multiplicityOf(holding),
    ...placeOfNode(member),
  }));
}

/** The field that a getter only returns, as it is or as a copy. */
function fieldGivenBy({ body }: TS.GetAccessorDeclaration): string {
  const [only, ...rest] = body?.statements ?? [];
  const returned = only && rest.length === 0 && ts.isReturnStatement(only) ? only.expression : undefined;
  return FIELD_OR_COPY.exec(returned?.getText().replace(/\s/g, '') ?? '')?.groups?.field ?? '';
}

function valueTypeOf(member: TS.NamedDeclaration, checker: TS.TypeChecker): TS.Type {
  return checker.getTypeAtLocation(ts.isIndexSignatureDeclaration(member) ? (member.type ?? member) : member);
}

function dependenciesOf(box: Box, members: readonly TS.NamedDeclaration[], program: TS.Program): Link[] {
  const checker = program.getTypeChecker();
  const at = (node: TS.Node, targets: readonly Box[]): Link[] =>
    targets.map((target) => ({ kind: 'dependency', target, ...placeOfNode(node) }));
  const mentionedAt = (node: TS.Node, types: readonly TS.Type[]): Link[] =>
    at(
      node,
      types.flatMap((type) => mentionsOf(type, program)),
    );
  return [
    ...members.flatMap((member) => mentionedAt(member, typesIn(member, checker))),
    ...heritageOf(box).flatMap((node) => mentionedAt(node, node.typeArguments?.map(checker.getTypeFromTypeNode) ?? [])),
    ...descendants(box.main, isCreationOrAccess).flatMap((node) => at(node, classesCalledOn(node, checker))),
  ];
}

function typesIn(member: TS.NamedDeclaration, checker: TS.TypeChecker): TS.Type[] {
  if (isField(member) || ts.isAccessor(member)) return [valueTypeOf(member, checker)];
  const signature = signatureOf(member);
  if (!signature) return [];
  return [...signature.parameters.map((node) => checker.getTypeAtLocation(node)), returnTypeOf(signature, checker)];
}

export function isCreationOrAccess(node: TS.Node): node is TS.NewExpression | TS.PropertyAccessExpression {
  return ts.isNewExpression(node) || ts.isPropertyAccessExpression(node);
}

/** The class that is created, or whose static member is used. */
export function classesCalledOn(node: TS.NewExpression | TS.PropertyAccessExpression, checker: TS.TypeChecker): Box[] {
  if (ts.isNewExpression(node)) {
    const created = boxNamedBy(node.expression, checker) ?? boxOfType(checker.getTypeAtLocation(node), checker);
    return created ? [created] : [];
  }
  const named = ts.isIdentifier(node.expression) ? boxNamedBy(node.expression, checker) : undefined;
  return named && ts.isClassLike(named.main) ? [named] : [];
}

/** Every class that a type speaks of, however indirectly: `Promise<Order[]>` and `(order: Order) => void` alike. */
export function mentionsOf(type: TS.Type, program: TS.Program): Box[] {
  const types = new Set([type]);
  for (const next of types) {
    if (types.size < MOST_TYPES) for (const part of partsOf(next, program)) types.add(part);
  }
  return [...types]
    .filter(({ flags }) => !(flags & ts.TypeFlags.TypeParameter))
    .flatMap((each) => boxOfType(each, program.getTypeChecker()) ?? []);
}

function partsOf(type: TS.Type, program: TS.Program): readonly TS.Type[] {
  const checker = program.getTypeChecker();
  const aliased = type.aliasTypeArguments ?? [];
  if (type.isUnionOrIntersection()) return [...aliased, ...type.types];
  if (type.flags & ts.TypeFlags.TypeParameter) return [checker.getBaseConstraintOfType(type) ?? type];
  if (!(type.flags & ts.TypeFlags.Object)) return aliased;
  if ((type as TS.ObjectType).objectFlags & ts.ObjectFlags.Reference) {
    // A generic class that is named bare has its own type parameters for arguments, which say nothing of the user.
    return (type as TS.TypeReference).target === type ? [] : checker.getTypeArguments(type as TS.TypeReference);
  }
  return isWrittenInPlace(type, program) ? [...aliased, ...contentsOf(type, checker)] : aliased;
}

/** Whether it is a function type or an object type of the project's own, with no box to stand for it. */
function isWrittenInPlace(type: TS.Type, program: TS.Program): boolean {
  const source = type.symbol?.declarations?.[0]?.getSourceFile();
  if (!source || isLibrary(source, program)) return false;
  return !(type.symbol.flags & ts.SymbolFlags.Module) && !boxOfType(type, program.getTypeChecker());
}

function contentsOf(type: TS.Type, checker: TS.TypeChecker): TS.Type[] {
  const signatures = [...type.getCallSignatures(), ...type.getConstructSignatures()];
  const symbols = [...type.getProperties(), ...signatures.flatMap(({ parameters }) => parameters)];
  return [
    ...symbols.map((symbol) => checker.getTypeOfSymbol(symbol)),
    ...signatures.map((signature) => signature.getReturnType()),
    ...checker.getIndexInfosOfType(type).map((index) => index.type),
  ];
}
