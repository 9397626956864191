import type * as TS from 'typescript';
import type { Attribute, Member, Operation, Parameter, Visibility } from '../../model/class-diagram.js';
import { type Group, groupsOf } from '../../model/lists.js';
import { bareName } from '../../model/names.js';
import { isStubBody } from '../stubs/is-stub.js';
import { docOf } from '../syntax/comments.js';
import { memberName } from '../syntax/names.js';
import {
  bodyOf,
  type BoxNode,
  functionValueOf,
  hasModifier,
  isAbstract,
  isParameterProperty,
  isStatic,
  placeOfNode,
} from '../syntax/nodes.js';
import { inferredText, oneLine } from '../syntax/type-text.js';
import { ts } from '../typescript.js';
import { mixesObjectsWithValues } from './holdings.js';

export type Field =
  TS.PropertyDeclaration | TS.PropertySignature | TS.ParameterDeclaration | TS.IndexSignatureDeclaration;

/** Everything that a box declares, with each parameter property just before its constructor. */
export function memberNodesOf(declarations: readonly BoxNode[]): TS.NamedDeclaration[] {
  return declarations
    .flatMap((declaration): readonly TS.NamedDeclaration[] => declaration.members)
    .flatMap((node) =>
      ts.isConstructorDeclaration(node) ? [...node.parameters.filter(isParameterProperty), node] : [node],
    );
}

export function isField(node: TS.Node): node is Field {
  if (ts.isPropertyDeclaration(node)) return !functionValueOf(node);
  return ts.isPropertySignature(node) || ts.isParameter(node) || ts.isIndexSignatureDeclaration(node);
}

/** The signature of a method, a constructor or a field that is set to a function. */
export function signatureOf(node: TS.Node): TS.SignatureDeclaration | undefined {
  return (
    functionValueOf(node) ?? (ts.isFunctionLike(node) && !ts.isAccessor(node) && !isField(node) ? node : undefined)
  );
}

export function attributesOf(nodes: readonly TS.NamedDeclaration[], program: TS.Program): Attribute[] {
  const checker = program.getTypeChecker();
  return groupByName(nodes.filter((node) => isField(node) || ts.isAccessor(node))).map((group) => {
    const node = group.find(ts.isGetAccessor) ?? group[0];
    const common = { ...memberOf(node, group), type: attributeType(node, checker) };
    if (!ts.isAccessor(node)) {
      const isReadonly = hasModifier(node, ts.SyntaxKind.ReadonlyKeyword);
      const hasAlternatives = mixesObjectsWithValues(checker.getTypeAtLocation(node), program) || undefined;
      return { ...common, isReadonly: isReadonly || undefined, hasAlternatives };
    }
    if (!group.some(ts.isSetAccessor)) return { ...common, accessor: 'get', isReadonly: true };
    return { ...common, accessor: ts.isGetAccessor(node) ? 'get set' : 'set' };
  });
}

export function operationsOf(nodes: readonly TS.NamedDeclaration[], checker: TS.TypeChecker): Operation[] {
  return groupByName(nodes.filter(signatureOf)).flatMap((group) => {
    // Callers see the overloads, and never the signature of the body that serves them all.
    const overloads = group.filter((node) => !bodyOf(node));
    return (overloads.length > 0 ? overloads : group).flatMap((node) => {
      const signature = signatureOf(node);
      return signature ? [{ ...memberOf(node, group), ...describeSignature(signature, checker) }] : [];
    });
  });
}

export function returnTypeOf(node: TS.SignatureDeclaration, checker: TS.TypeChecker): TS.Type {
  return checker.getSignatureFromDeclaration(node)?.getReturnType() ?? checker.getAnyType();
}

/** A getter with its setter, and a method with its overloads. */
function groupByName(nodes: readonly TS.NamedDeclaration[]): Group<TS.NamedDeclaration>[] {
  return groupsOf(nodes, (node) => `${isStatic(node)} ${node.name?.getText() ?? memberName(node)}`);
}

function memberOf(node: TS.NamedDeclaration, group: readonly TS.NamedDeclaration[]): Member {
  return {
    ...namesOf(memberName(node)),
    visibility: visibilityOf(node),
    isOptional: ('questionToken' in node && node.questionToken !== undefined) || undefined,
    isStatic: isStatic(node) || undefined,
    isAbstract: isAbstract(node) || undefined,
    isStub: group.some((each) => isStubBody(bodyOf(each))) || undefined,
    note: docOf(node) ?? group.map(docOf).find(Boolean) ?? parameterTag(node),
    ...placeOfNode(node),
  };
}

export function namesOf(spelling: string): Pick<Member, 'name' | 'spelling'> {
  const name = bareName(spelling);
  return name === spelling ? { name } : { name, spelling };
}

/** A parameter property is often described by an `@param` tag on its constructor. */
function parameterTag(node: TS.NamedDeclaration): string | undefined {
  if (!ts.isParameter(node)) return undefined;
  const opening = `param ${memberName(node)} `;
  const tag = (docOf(node.parent) ?? '').split('@').find((part) => part.startsWith(opening));
  return tag?.slice(opening.length).trim();
}

export function visibilityOf(node: TS.NamedDeclaration): Visibility {
  if (hasModifier(node, ts.SyntaxKind.PrivateKeyword)) return 'private';
  if (node.name && ts.isPrivateIdentifier(node.name)) return 'private';
  if (hasModifier(node, ts.SyntaxKind.ProtectedKeyword)) return 'protected';
  return namesOf(memberName(node)).spelling && !hasModifier(node, ts.SyntaxKind.PublicKeyword) ? 'private' : 'public';
}

function attributeType(node: TS.NamedDeclaration, checker: TS.TypeChecker): string {
  const declared = ts.isSetAccessor(node) ? node.parameters[0]?.type : (node as Field).type;
  return declared ? oneLine(declared) : inferredText(checker.getTypeAtLocation(node), checker);
}

export function describeSignature(
  node: TS.SignatureDeclaration,
  checker: TS.TypeChecker,
): Pick<Operation, 'parameters' | 'returns' | 'typeParameters'> {
  const parameters = node.parameters
    .map((parameter) => parameterOf(parameter, checker))
    .filter(({ name }) => name !== 'this');
  if (ts.isConstructorDeclaration(node)) return { parameters };
  const returns = node.type ? oneLine(node.type) : inferredText(returnTypeOf(node, checker), checker);
  return { parameters, returns, typeParameters: node.typeParameters?.map(oneLine) };
}

function parameterOf(node: TS.ParameterDeclaration, checker: TS.TypeChecker): Parameter {
  return {
    name: oneLine(node.name),
    type: attributeType(node, checker),
    isOptional: Boolean(node.questionToken ?? node.initializer) || undefined,
    isRest: Boolean(node.dotDotDotToken) || undefined,
  };
}
