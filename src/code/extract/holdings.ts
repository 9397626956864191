import type * as TS from 'typescript';
import { type Group, groupsOf } from '../../model/lists.js';
import { ts } from '../typescript.js';
import { type Box, boxOfType } from './boxes.js';

/** Objects of one class that a value holds, and how many. */
export interface Holding {
  readonly box: Box;
  readonly least: number;
  readonly most: number;
}

/** For the language's own containers: which type argument is the type of what they hold. */
const HELD_ARGUMENT: ReadonlyMap<string, number> = new Map([
  ...['Array', 'ReadonlyArray', 'Set', 'ReadonlySet', 'WeakSet', 'Iterable'].map((name) => [name, 0] as const),
  ...['Map', 'ReadonlyMap', 'WeakMap'].map((name) => [name, 1] as const),
]);

/** Aliases that stand for their first argument, with its members changed a little. */
const WRAPPERS = new Set(['Readonly', 'Required', 'Partial']);

/** A generic alias may have no bottom, and no real field has more containers than this inside one another. */
const DEEPEST = 8;

export function multiplicityOf({ least, most }: Pick<Holding, 'least' | 'most'>): string {
  if (least === most) return String(most);
  return most === 1 ? '0..1' : '*';
}

/** What a value of this type holds. `around` is the types that it was found inside. */
export function holdingsOf(type: TS.Type, program: TS.Program, around: readonly TS.Type[] = []): Holding[] {
  // A recursive alias is unfolded once, which is enough to show that it holds many.
  if (around.indexOf(type) !== around.lastIndexOf(type) || around.length > DEEPEST) return [];
  const checker = program.getTypeChecker();
  const within = (part: TS.Type): Holding[] => holdingsOf(part, program, [...around, type]);

  if (type.isUnion()) return either(type.types.map(within));
  if (type.isIntersection()) return type.types.flatMap(within);
  if (type.flags & ts.TypeFlags.TypeParameter) return within(checker.getBaseConstraintOfType(type) ?? type);
  if (checker.isTupleType(type)) {
    const { minLength, combinedFlags } = (type as TS.TupleTypeReference).target;
    const elements = checker.getTypeArguments(type as TS.TypeReference).map(within);
    const isFixed = elements.length === minLength && !(combinedFlags & ts.ElementFlags.Variable);
    return isFixed ? together(elements.flat()) : many(elements.flat());
  }
  const wrapped = WRAPPERS.has(type.aliasSymbol?.name ?? '') ? type.aliasTypeArguments?.[0] : undefined;
  if (wrapped) return within(wrapped);

  const box = boxOfType(type, checker);
  if (!box) return many(valuesOfTable(type, checker).flatMap(within));
  if (!program.isSourceFileDefaultLibrary(box.main.getSourceFile())) return [{ box, least: 1, most: 1 }];
  const position = HELD_ARGUMENT.get(type.symbol.name);
  const held = position === undefined ? undefined : checker.getTypeArguments(type as TS.TypeReference)[position];
  return held ? many(within(held)) : [];
}

/** Whether it is, or is a collection of, a union such as `'empty' | Jar`, of which a line to `Jar` shows only a part. */
export function mixesObjectsWithValues(type: TS.Type, program: TS.Program, depth: number = 0): boolean {
  if (depth > DEEPEST || holdingsOf(type, program).length === 0) return false;
  const checker = program.getTypeChecker();
  const present = checker.getNonNullableType(type);
  if (present.isUnion() && present.types.some((part) => holdingsOf(part, program).length === 0)) return true;
  const isReference = ((present as TS.ObjectType).objectFlags & ts.ObjectFlags.Reference) !== 0;
  const inner = isReference ? checker.getTypeArguments(present as TS.TypeReference) : valuesOfTable(present, checker);
  return (present.isUnion() ? present.types : inner).some((part) => mixesObjectsWithValues(part, program, depth + 1));
}

/** The values of `Record<K, V>`, `{ [key: string]: V }` and `{ [K in Keys]: V }`. */
function valuesOfTable(type: TS.Type, checker: TS.TypeChecker): TS.Type[] {
  if (!(type.flags & ts.TypeFlags.Object)) return [];
  const indexed = checker.getIndexInfosOfType(type).map((index) => index.type);
  const declaration = type.symbol?.declarations?.[0];
  const template = declaration && ts.isMappedTypeNode(declaration) ? declaration.type : undefined;
  if (!template || ts.isIndexedAccessTypeNode(template)) return indexed;
  return [...indexed, ...new Set(type.getProperties().map((property) => checker.getTypeOfSymbol(property)))];
}

export function many(holdings: readonly Holding[]): Holding[] {
  return byBox(holdings).map(([{ box }]) => ({ box, least: 0, most: Infinity }));
}

function together(holdings: readonly Holding[]): Holding[] {
  const sum = (a: Holding, b: Holding): Holding => ({ box: a.box, least: a.least + b.least, most: a.most + b.most });
  return byBox(holdings).map((group) => group.reduce(sum));
}

/** A class that only some alternatives hold may be absent. */
function either(alternatives: readonly Holding[][]): Holding[] {
  return byBox(alternatives.flat()).map((group) => ({
    box: group[0].box,
    least: group.length < alternatives.length ? 0 : Math.min(...group.map(({ least }) => least)),
    most: Math.max(...group.map(({ most }) => most)),
  }));
}

function byBox(holdings: readonly Holding[]): Group<Holding>[] {
  return groupsOf(holdings, ({ box }) => box.id);
}
