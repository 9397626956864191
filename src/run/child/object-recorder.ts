import { types } from 'node:util';
import { LIMITS } from '../../model/limits.js';
import type { RunObject } from '../../model/run.js';
import { classesOf, classNameOf, factsOf, fieldsOf, isObject, targetOf } from './classes.js';
import type { JsonValue } from './events.js';
import type { Journal } from './journal.js';

const LONGEST_TEXT = 1000;
/** A collection of at most this many items is cheap to look at, whether or not the code is known to have changed it. */
const FEW_ITEMS = 100;
/** A loop may store the same values over and over, and so never reach the limit on changes. */
const MOST_LOOKS = 20 * LIMITS.traceChanges;

/** An object as it was last seen. One that has neither fields nor items is not followed. */
interface Snapshot {
  readonly id: number;
  readonly kind: RunObject['kind'];
  fields?: ReadonlyMap<string, unknown>;
  items?: readonly unknown[];
}

/** Gives objects their ids, and writes what changes in them into the journal. It runs none of the user's code. */
export class ObjectRecorder {
  private readonly snapshots = new WeakMap<object, Snapshot>();
  /** Objects that have an id, and whose contents have yet to be written. A queue, since a linked list may be long. */
  private readonly unseen: object[] = [];
  private objects = 0;
  private changes = 0;
  private looks = 0;
  private isFull = false;

  constructor(private readonly journal: Journal) {}

  /** Values, with all that they lead to written first. */
  record(values: readonly unknown[]): JsonValue[] {
    const encoded = values.map((value) => this.encode(value));
    this.lookAtUnseen();
    return encoded;
  }

  /** An id for an object that a `new` is about to make. */
  announce(lineage: readonly object[], kind?: RunObject['kind'], isClass?: boolean): number {
    const [className = 'Object', ...ancestors] = lineage.map(classNameOf);
    const facts = factsOf(lineage);
    const [classes, operations] = [facts.map(({ location }) => location), facts[0]?.operations];
    const literal = operations && ({ kind: 'record', form: 'literal', operations } as const);
    this.journal.write({ type: 'object', id: this.objects, kind, className, ancestors, classes, isClass, ...literal });
    return this.objects++;
  }

  /** Joins an announced id to its object. A constructor may return an object that has an id already. */
  adopt(object: object, id: number): void {
    if (!this.snapshots.has(object)) this.snapshots.set(object, { id, kind: undefined, fields: new Map() });
  }

  idOf(object: object): number {
    return (this.snapshots.get(object) ?? this.introduce(object)).id;
  }

  /** Writes how an object has changed since it was last looked at. One that no call has shown is passed over. */
  lookAt(object: object): void {
    this.compare(targetOf(object));
    this.lookAtUnseen();
  }

  /** The same, with the small collections in its fields, which a library may have changed. */
  lookAround(object: object): void {
    this.compare(object);
    for (const value of this.snapshots.get(object)?.fields?.values() ?? []) {
      if (isObject(value) && (this.snapshots.get(value)?.items?.length ?? Infinity) <= FEW_ITEMS) this.compare(value);
    }
    this.lookAtUnseen();
  }

  private lookAtUnseen(): void {
    for (const object of this.unseen) this.compare(object);
    this.unseen.length = 0;
  }

  private encode(value: unknown): JsonValue {
    if (isObject(value)) return { object: this.idOf(targetOf(value)) };
    if (typeof value === 'string') return value.length > LONGEST_TEXT ? { start: value.slice(0, LONGEST_TEXT) } : value;
    if (typeof value === 'number') return Number.isFinite(value) ? value : { type: 'number', text: String(value) };
    if (typeof value === 'bigint') return { type: 'bigint', text: String(value) };
    if (typeof value === 'symbol') return { type: 'symbol', text: value.description };
    return value === undefined ? { type: 'undefined' } : (value as boolean | null);
  }

  private introduce(object: object): Snapshot {
    const lineage = classesOf(object);
    const kind = kindOf(object, lineage);
    const id = this.announce(lineage, kind, (!kind && typeof object === 'function') || undefined);
    const hasFields = !kind || kind === 'record' || types.isNativeError(object);
    const hasItems = kind === 'array' || kind === 'set' || kind === 'map';
    const snapshot = { id, kind, fields: hasFields ? new Map() : undefined, items: hasItems ? [] : undefined };
    this.snapshots.set(object, snapshot);
    this.unseen.push(object);
    return snapshot;
  }

  private compare(object: object): void {
    const snapshot = this.isFull ? undefined : this.snapshots.get(object);
    if (snapshot?.fields) this.compareFields(snapshot, snapshot.fields, fieldsOf(object));
    else if (snapshot?.items) this.compareItems(snapshot, snapshot.items, itemsOf(object));
    else return;
    this.looks += 1 + (snapshot.items?.length ?? snapshot.fields?.size ?? 0) / FEW_ITEMS;
    this.isFull = this.changes > LIMITS.traceChanges || this.looks > MOST_LOOKS;
    if (this.isFull) this.journal.write({ type: 'overflow' });
  }

  private compareFields(snapshot: Snapshot, before: ReadonlyMap<string, unknown>, now: Map<string, unknown>): void {
    if (now.size > LIMITS.traceItems) return this.stopFollowing(snapshot);
    snapshot.fields = now;
    const write = (name: string, isDeleted?: boolean): void => {
      this.changes++;
      this.journal.write({ type: 'field', object: snapshot.id, name, value: this.encode(now.get(name)), isDeleted });
    };
    for (const [name, value] of now) if (!before.has(name) || !Object.is(before.get(name), value)) write(name);
    for (const name of before.keys()) if (!now.has(name)) write(name, true);
  }

  /** What lies between the items that are the same at the start and at the end is written as one change. */
  private compareItems(snapshot: Snapshot, before: readonly unknown[], now: unknown[] | undefined): void {
    if (!now) return this.stopFollowing(snapshot);
    const shortest = Math.min(before.length, now.length);
    let [start, kept] = [0, 0];
    while (start < shortest && Object.is(before[start], now[start])) start++;
    while (start + kept < shortest && Object.is(before.at(-1 - kept), now.at(-1 - kept))) kept++;
    const removed = before.length - start - kept;
    const added = now.slice(start, now.length - kept).map((item) => this.encode(item));
    if (removed + added.length === 0) return;
    snapshot.items = now;
    this.changes += Math.max(1, added.length);
    this.journal.write({ type: 'items', object: snapshot.id, start, removed, added });
  }

  private stopFollowing(snapshot: Snapshot): void {
    snapshot.fields = snapshot.items = undefined;
    this.journal.write({ type: 'overflow', object: snapshot.id });
  }
}

function kindOf(object: object, lineage: readonly object[]): RunObject['kind'] {
  if (factsOf(lineage).length > 0) return undefined;
  if (typeof object === 'function') return 'function';
  if (types.isProxy(object) || types.isModuleNamespaceObject(object) || object === globalThis) return 'library';
  if (Array.isArray(object)) return 'array';
  if (types.isSet(object)) return 'set';
  if (types.isMap(object)) return 'map';
  return lineage.length === 0 ? 'record' : 'library';
}

/** Undefined past the limit. The built-in methods are used, since a subclass may have its own. */
function itemsOf(collection: object): unknown[] | undefined {
  if (Array.isArray(collection)) return collection.length > LIMITS.traceItems ? undefined : Array.from(collection);
  const { prototype } = types.isMap(collection) ? Map : Set;
  if (Reflect.get(prototype, 'size', collection) > LIMITS.traceItems) return undefined;
  const items: unknown[] = [];
  const add = (value: unknown, key: unknown): number =>
    prototype === Set.prototype ? items.push(value) : items.push(key, value);
  Reflect.apply(prototype.forEach, collection, [add]);
  return items;
}
