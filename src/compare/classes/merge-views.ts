import type { ClassDiagram, Classifier, Operation, Parameter, Relation } from '../../model/class-diagram.js';
import { type Feature, membersOf } from '../../model/class-index.js';
import { groupBy } from '../../model/lists.js';
import { placeOf } from '../../model/place.js';

/** What does not set two drawings of one element apart. */
const INCIDENTAL: ReadonlySet<string> = new Set(['file', 'line', 'note', 'parameters']);

/**
 * The one design that several class diagrams are views of. An element that is drawn twice says all that either
 * drawing says, and keeps the first one's place (a class, the first with members). Drawings that contradict each other
 * are both kept, so that each is held against the code.
 */
export function mergeViews(views: readonly ClassDiagram[]): ClassDiagram {
  const drawings = groupBy(
    views.flatMap(({ classes }) => classes),
    ({ name }) => name,
  );
  const [first] = views;
  return {
    ...(views.length === 1 ? first : {}),
    kind: 'class',
    file: first?.file ?? '',
    line: first?.line ?? 1,
    classes: [...drawings.values()].map((each) => each.reduce(mergeClasses)),
    relations: mergeAll(
      views.flatMap(({ relations }) => relations),
      ({ from, to }) => `${from} ${to}`,
      mergeRelations,
    ),
  };
}

function mergeClasses(one: Classifier, other: Classifier): Classifier {
  const [main, extra] = one.isImplied && !other.isImplied ? [other, one] : [one, other];
  const nameOf = ({ name }: Feature): string => name;
  return {
    ...combine(main, extra),
    ...placeOf(membersOf(main).length === 0 && membersOf(extra).length > 0 ? extra : main),
    isImplied: main.isImplied,
    kind: main.kind === 'class' ? extra.kind : main.kind,
    literals: mergeAll([...one.literals, ...other.literals], nameOf, mergeIfAgreed),
    attributes: mergeAll([...one.attributes, ...other.attributes], nameOf, mergeIfAgreed),
    operations: mergeAll([...one.operations, ...other.operations], nameOf, mergeOperations),
  };
}

function mergeOperations(one: Operation, other: Operation): Operation | undefined {
  const parameters = mergeParameters(one.parameters, other.parameters);
  const merged = mergeIfAgreed(one, other);
  return merged && parameters && { ...merged, parameters };
}

function mergeParameters(one: readonly Parameter[], other: readonly Parameter[]): readonly Parameter[] | undefined {
  if (one.length === 0 || other.length === 0) return [...one, ...other];
  const isReordered = one.some(
    ({ name }, index) => name && other.some((twin, place) => twin.name === name && place !== index),
  );
  if (one.length !== other.length || isReordered) return undefined;
  const merged = one.flatMap((parameter, index) => {
    const twin = other[index] ?? parameter;
    const name = parameter.name || twin.name;
    return mergeIfAgreed({ ...parameter, name }, { ...twin, name }) ?? [];
  });
  return merged.length === one.length ? merged : undefined;
}

/** Arrowheads are stated even when they are absent from the model: that is the usual arrow. */
function mergeRelations(one: Relation, other: Relation): Relation | undefined {
  return one.arrowheads === other.arrowheads ? mergeIfAgreed(one, other) : undefined;
}

function mergeAll<T>(
  elements: readonly T[],
  keyOf: (element: T) => string,
  merge: (one: T, other: T) => T | undefined,
): T[] {
  const merged: T[] = [];
  const indexesByKey = new Map<string, number[]>();
  for (const element of elements) {
    const indexes = indexesByKey.get(keyOf(element)) ?? [];
    const twin = indexes.find((index) => merge(merged[index] as T, element));
    if (twin === undefined) indexesByKey.set(keyOf(element), [...indexes, merged.push(element) - 1]);
    else merged[twin] = merge(merged[twin] as T, element) as T;
  }
  return merged;
}

function mergeIfAgreed<T extends object>(one: T, other: T): T | undefined {
  const others = new Map(statedIn(other));
  const agrees = ([key, value]: [string, unknown]): boolean =>
    INCIDENTAL.has(key) || !others.has(key) || JSON.stringify(others.get(key)) === JSON.stringify(value);
  return statedIn(one).every(agrees) ? combine(one, other) : undefined;
}

function combine<T extends object>(main: T, extra: T): T {
  return { ...extra, ...Object.fromEntries(statedIn(main)) };
}

function statedIn(element: object): [string, unknown][] {
  return Object.entries(element).filter(([, value]) => value !== undefined);
}
