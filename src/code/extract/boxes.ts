import type * as TS from 'typescript';
import { exportedName } from '../syntax/declarations.js';
import { descendants, hasModifier, isBoxNode, type BoxNode } from '../syntax/nodes.js';
import { ts } from '../typescript.js';

/** A class, interface or enum, with all the declarations that merge into it. */
export interface Box {
  /** The same in every program that holds its file. */
  readonly id: string;
  /** The class, where a class and an interface merge; else the first declaration. */
  readonly main: BoxNode;
  readonly declarations: readonly BoxNode[];
}

export function boxesIn(source: TS.SourceFile, checker: TS.TypeChecker): Box[] {
  return descendants(source, isBoxNode).flatMap((node) => {
    const symbols = node.name ? [checker.getSymbolAtLocation(node.name)] : symbolsAt(node, checker);
    return symbols.map(boxOfSymbol).find((box) => box?.main === node) ?? [];
  });
}

/** The type of a mixin's class is an intersection of itself and what it extends. */
function symbolsAt(node: BoxNode, checker: TS.TypeChecker): TS.Symbol[] {
  const type = checker.getTypeAtLocation(node);
  return (type.isIntersection() ? type.types : [type]).map(({ symbol }) => symbol);
}

/** Whether a supertype is a parameter of the function around its class, as in a mixin. */
export function isHandedIn({ expression }: TS.ExpressionWithTypeArguments, checker: TS.TypeChecker): boolean {
  const declaration = checker.getSymbolAtLocation(expression)?.valueDeclaration;
  return declaration !== undefined && ts.isParameter(declaration);
}

/** Whether it only describes what a library has, as `declare module`, `declare global` and `declare class` do. */
export function isAmbient({ main }: Box): boolean {
  const describesALibrary = (node: TS.Node): boolean =>
    (ts.isModuleDeclaration(node) || ts.isClassDeclaration(node)) &&
    hasModifier(node, ts.SyntaxKind.DeclareKeyword) &&
    exportedName(node.name?.text ?? '', node) === undefined;
  return ts.findAncestor(main, describesALibrary) !== undefined;
}

function boxOfSymbol(symbol: TS.Symbol | undefined): Box | undefined {
  const declarations = symbol?.declarations?.filter(isBoxNode) ?? [];
  const main = declarations.find(ts.isClassLike) ?? declarations[0];
  return main && { id: `${main.getSourceFile().fileName}:${main.pos}`, main, declarations };
}

/** The box of an instance, of a class itself, or of one of an enum's values. */
export function boxOfType(type: TS.Type, checker: TS.TypeChecker): Box | undefined {
  const declaration = type.symbol?.valueDeclaration;
  const isLiteral = declaration && ts.isEnumMember(declaration);
  return isLiteral ? boxNamedBy(declaration.parent.name, checker) : boxOfSymbol(type.symbol);
}

/** The box that a name stands for, through any imports and renamings. */
export function boxNamedBy(name: TS.Node, checker: TS.TypeChecker): Box | undefined {
  const symbol = checker.getSymbolAtLocation(name);
  return boxOfSymbol(symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
}
