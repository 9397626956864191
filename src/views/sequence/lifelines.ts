import { basename } from 'node:path';
import { isNameless } from '../../model/forms.js';
import { groupsOf, theOnly } from '../../model/lists.js';
import { placeOf } from '../../model/place.js';
import { type Call, isA, type Run, type RunObject } from '../../model/run.js';
import type { Lifeline } from '../../model/sequence-diagram.js';
import { shortened } from '../../model/words.js';

const INDEXES = 'ijklmn';

/** The lifelines of one diagram. Each stands for one object, or in a loop for another object at each pass. */
export class Lifelines {
  private readonly objectsByKey = new Map<string, readonly RunObject[]>();
  /** The free functions that are drawn. They share one lifeline, which is named after their file. */
  readonly functions: Call[] = [];

  constructor(private readonly run: Run) {}

  /** A key for the lifeline of these receivers, until `named` gives it its id. `other` is a key that it may not be. */
  keyFor(receivers: readonly number[], other?: string): string {
    const ids = [...new Set(receivers)].sort((one, another) => one - another);
    const key = ids.join() === other ? `${other} again` : ids.join();
    this.objectsByKey.set(
      key,
      ids.flatMap((id) => this.run.objects[id] ?? []),
    );
    return key;
  }

  /** The lifelines by their keys, in the order of first use. A name is only as long as it must be to tell them apart. */
  named(): Map<string, Lifeline> {
    const drafts = [...this.objectsByKey].map(([key, objects]) => ({
      key,
      objects,
      plain: this.plainLifeline(objects),
    }));
    // Objects are numbered as they are made, so `seat1` is older than `seat2` whichever is called first.
    const byAge = drafts.toSorted((one, other) => (one.objects[0]?.id ?? 0) - (other.objects[0]?.id ?? 0));
    const ids = new Set<string>();
    return new Map(
      drafts.map((draft) => {
        const alike = byAge.filter(({ plain }) => plain.label === draft.plain.label);
        const name = instanceName(draft.objects, draft.plain.className, alike.indexOf(draft), alike.length > 1);
        const label = name ? `${name} : ${draft.plain.className}` : draft.plain.label;
        const id = freeId(name ?? draft.plain.className, ids);
        ids.add(id);
        return [draft.key, { ...draft.plain, id, label }];
      }),
    );
  }

  /** The keys of the lifelines that share an object with another. */
  overlapping(): string[] {
    const roles = [...this.objectsByKey].flatMap(([key, objects]) => objects.map(({ id }) => ({ key, id })));
    const shared = groupsOf(roles, ({ id }) => id).filter((group) => group.length > 1);
    return [...new Set(shared.flat().map(({ key }) => key))];
  }

  private plainLifeline(objects: readonly RunObject[]): Omit<Lifeline, 'id'> {
    const [first] = objects;
    if (!first) {
      const name = theOnly([...new Set(this.functions.map(({ file }) => basename(file)))]) ?? 'functions';
      return { label: name, className: name, ...placeOf(this.functions[0] ?? this.run) };
    }
    const className = sharedClass(objects) ?? first.className;
    const name = objects.length > 1 ? 'each' : shortened(first.name ?? '');
    return {
      label:
        first.isClass || first.form === 'module'
          ? `«${first.form ?? 'class'}» ${className}`
          : `${name} : ${className}`.trim(),
      className,
      ...first.declared,
    };
  }
}

/** The nearest class that all these objects are of. */
export function sharedClass(objects: readonly RunObject[]): string | undefined {
  const [first] = objects;
  return first && [first.className, ...first.ancestors].find((name) => objects.every((object) => isA(object, name)));
}

function instanceName(
  objects: readonly RunObject[],
  className: string,
  index: number,
  hasTwin: boolean,
): string | undefined {
  const [first] = objects;
  if (!first || first.isClass || first.form === 'module') return undefined;
  const noun = isNameless(className) ? 'object' : className.charAt(0).toLowerCase() + className.slice(1);
  if (objects.length > 1) return `${noun}[${INDEXES[index] ?? `i${index}`}]`;
  const name = first.name && shortened(first.name);
  if (!hasTwin) return name;
  return name === undefined ? `${noun}${index + 1}` : `${name} (${index + 1})`;
}

function freeId(name: string, taken: ReadonlySet<string>): string {
  const base = name.replace(/[^\p{L}\p{N}_]/gu, '') || 'object';
  let id = base;
  for (let suffix = 2; taken.has(id); suffix++) id = `${base}_${suffix}`;
  return id;
}
