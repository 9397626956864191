// Chooses the boxes of a picture of the objects at one step. Many objects of one kind fold into a few boxes.
import { isNameless } from '../model/forms.js';
import { Heap } from '../model/heap.js';
import { type Link, linksOf } from '../model/links.js';
import { groupBy, groupsOf } from '../model/lists.js';
import { type Call, isA, isInstance, type Run, type RunObject } from '../model/run.js';
import { isReference } from '../model/value.js';

/** One object, or all the others of a kind that has many. */
export interface ObjectBox {
  readonly objects: readonly [RunObject, ...RunObject[]];
  /** For several objects, the nearest class that they share, if there is one. */
  readonly className?: string;
  readonly links: readonly BoxLink[];
  /** The fields worth a line: those that hold neither a function nor only objects that are left out. */
  readonly fields: readonly string[];
}

export interface BoxLink extends Pick<Link, 'field' | 'path'> {
  /** The position of the other box in the list. */
  readonly to: number;
}

type KindOf = (object: RunObject) => string;

/** Up to this many objects of a kind, each has its box. */
const FEW = 5;
/** Past that, this many items of collections have one. So do the objects that a field singles out, up to `FEW`. */
const SAMPLES = 2;

/**
 * The objects that the script made, those in `focus`, and all that they hold.
 * @param focus Objects to show even if nothing holds them yet, and to fold last.
 */
export function liveObjects(run: Run, step: number, focus: readonly number[], hide: readonly string[]): ObjectBox[] {
  const isShown = (object: RunObject): boolean => isInstance(object) && !hide.some((name) => isA(object, name));
  const objectsFor = (ids: readonly number[]): RunObject[] =>
    ids.flatMap((id) => run.objects[id] ?? []).filter(isShown);
  // Hiding the object at the top must not hide all that it holds.
  const tops = madeByScript(run.calls, run, step).flatMap((id) =>
    objectsFor([id]).length > 0 ? id : linksOf(id, run, step).map(({ target }) => target.id),
  );
  const [made, focused] = [objectsFor(tops), objectsFor(focus)];

  const links = new Map<RunObject, Link[]>([...made, ...focused].map((object) => [object, []]));
  for (const [object, own] of links) {
    for (const link of linksOf(object.id, run, step).filter(
      ({ target, isIndirect }) => isShown(target) && !isIndirect,
    )) {
      own.push(link);
      if (!links.has(link.target)) links.set(link.target, []);
    }
  }
  const kindOf = kindsAmong(links);
  const single = chooseSingle(made, focused, links, kindOf);
  const groups = [...groupBy([...links.keys()], (each) => (single.has(each) ? each : kindOf(each))).values()];
  const positions = new Map(groups.flatMap((objects, position) => objects.map((each) => [each, position] as const)));
  return groups.map((objects) => {
    const all = objects.flatMap((each) => links.get(each) ?? []);
    const alike = groupBy(all, ({ field, target }) => `${positions.get(target)} ${field}`);
    const own = [...alike.values()].map(([{ field, path, target }, ...more]) => ({
      field,
      path: more.length > 0 || objects.length > 1 ? field : path,
      to: positions.get(target) ?? 0,
    }));
    return {
      objects,
      className: sharedClassOf(objects),
      links: own,
      fields: objects.length > 1 ? [] : fieldsOf(objects[0], own, run, step),
    };
  });
}

function fieldsOf({ id }: RunObject, shown: readonly BoxLink[], run: Run, step: number): string[] {
  const leftOut = new Set(linksOf(id, run, step).map(({ field }) => field));
  for (const { field } of shown) leftOut.delete(field);
  return [...(Heap.of(run).fieldsAt(id, step) ?? [])].flatMap(([name, value]) =>
    leftOut.has(name) || (isReference(value) && run.objects[value.object]?.kind === 'function') ? [] : name,
  );
}

/** The objects that a call is about: its receiver, its arguments and, once it has one, its result. */
export function objectsIn({ receiver, arguments: values, outcome }: Call, step: number): number[] {
  const result = outcome && outcome.step <= step && !outcome.isThrown ? [outcome.value] : [];
  const others = [...values, ...result].flatMap((value) => (isReference(value) ? value.object : []));
  return receiver === undefined ? others : [receiver, ...others];
}

/** The objects that no other object made. A run does not show variables, so these are taken to be still in use. */
function madeByScript(calls: readonly Call[], run: Run, step: number): number[] {
  const made: number[] = [];
  const waiting = [...calls];
  for (const { kind, receiver, start, outcome, calls: inner } of waiting) {
    if (start > step) continue;
    const object = run.objects[receiver ?? -1];
    if (!object || object.isClass || object.form) for (const call of inner) waiting.push(call);
    if (object && kind === 'constructor' && !outcome?.isThrown && !(object.form && isNameless(object.className)))
      made.push(object.id);
  }
  return made.sort((one, other) => one - other);
}

function chooseSingle(
  made: readonly RunObject[],
  focused: readonly RunObject[],
  links: ReadonlyMap<RunObject, readonly Link[]>,
  kindOf: KindOf,
): Set<RunObject> {
  const kinds = groupBy([...links.keys()], kindOf);
  const single = new Set<RunObject>();
  const counts = new Map<string, number>();
  const items = [...made];
  const add = (object: RunObject, most: number): void => {
    const [kind, count] = [kindOf(object), counts.get(kindOf(object)) ?? 0];
    if (single.has(object) || (count >= most && (kinds.get(kind)?.length ?? 0) > FEW)) return;
    single.add(object);
    counts.set(kind, count + 1);
    for (const { target, isItem } of links.get(object) ?? []) {
      // A field that leads to one of the same kind, such as `next`, would single out a whole chain.
      if (isItem || kindOf(target) === kind) items.push(target);
      else add(target, FEW);
    }
  };
  for (const object of focused) add(object, FEW);
  for (const object of items) add(object, SAMPLES);
  return single;
}

/** A kind is a class with its subclasses. Classes that share a long collection, as an interface lets them, are one kind. */
function kindsAmong(links: ReadonlyMap<RunObject, readonly Link[]>): KindOf {
  const merged = new Map<string, string>();
  const kindOf: KindOf = ({ className, ancestors }) => {
    let kind = ancestors.at(-1) ?? className;
    while (merged.has(kind)) kind = merged.get(kind) ?? '';
    return kind;
  };
  const collections = [...links.values()].flatMap((own) =>
    groupsOf(
      own.filter(({ isItem }) => isItem),
      ({ field }) => field,
    ),
  );
  for (const [first, ...others] of collections.filter(({ length }) => length > FEW)) {
    for (const { target } of others)
      if (kindOf(target) !== kindOf(first.target)) merged.set(kindOf(target), kindOf(first.target));
  }
  return kindOf;
}

function sharedClassOf([first, ...others]: ObjectBox['objects']): string | undefined {
  return [first.className, ...first.ancestors].find((name) => others.every((each) => isA(each, name)));
}
