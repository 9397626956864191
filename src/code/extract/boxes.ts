import type * as TS from 'typescript';
import { descendants, isBoxNode, type BoxNode } from '../syntax/nodes.js';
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
    const symbol = node.name ? checker.getSymbolAtLocation(node.name) : checker.getTypeAtLocation(node).symbol;
    const box = boxOfSymbol(symbol);
    return box?.main === node ? [box] : [];
  });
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
