// At run time a numeric enum is a bare number. The name of its declared type leads to the enum, with no type checker.
import type { ClassLikeDeclaration, Node, ParameterDeclaration, PropertyDeclaration, TypeNode } from 'typescript';
import { ts } from '../../code/typescript.js';
import { bareName } from '../../model/names.js';
import { originalName } from './imports.js';

const WRAPPERS: readonly string[] = ['Promise', 'Array', 'ReadonlyArray'];

/** `Size`, for `Size`, `Size | undefined`, `Size[]` and `Promise<Size>`. */
export function typeNameOf(type: TypeNode | undefined): string | undefined {
  if (!type) return undefined;
  if (ts.isParenthesizedTypeNode(type) || ts.isTypeOperatorNode(type)) return typeNameOf(type.type);
  if (ts.isArrayTypeNode(type)) return typeNameOf(type.elementType);
  if (ts.isUnionTypeNode(type)) {
    const choices = type.types.filter((choice) => !['undefined', 'null'].includes(choice.getText()));
    return choices.length === 1 ? typeNameOf(choices[0]) : undefined;
  }
  if (!ts.isTypeReferenceNode(type)) return undefined;
  const name = ts.isIdentifier(type.typeName) ? type.typeName : type.typeName.right;
  return WRAPPERS.includes(name.text) ? typeNameOf(type.typeArguments?.[0]) : originalName(name);
}

/** With no annotation, a first value such as `Size.Small` gives the type. */
export function variableTypeName({
  type,
  initializer,
}: ParameterDeclaration | PropertyDeclaration): string | undefined {
  if (type) return typeNameOf(type);
  const holder = initializer && ts.isPropertyAccessExpression(initializer) ? initializer.expression : undefined;
  return holder && ts.isIdentifier(holder) ? originalName(holder) : undefined;
}

/** By the field's name. Parameter properties are fields too. */
export function fieldTypeNames({ members }: ClassLikeDeclaration): Map<string, string | undefined> {
  const isField = (node: Node): boolean => ts.isParameterPropertyDeclaration(node, node.parent);
  const parameters = members.filter(ts.isConstructorDeclaration).flatMap((each) => each.parameters.filter(isField));
  const fields = [...members.filter(ts.isPropertyDeclaration), ...parameters];
  return new Map(fields.map((field) => [bareName(field.name.getText()), variableTypeName(field)]));
}
