import type * as TS from 'typescript';
import { isLibrary } from '../program/compile.js';
import { ts } from '../typescript.js';
import { boxOfType, type Box } from './boxes.js';

/** A generic alias can unfold without end, so the search stops after this many types. */
const MOST_TYPES = 500;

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
