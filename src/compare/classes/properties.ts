// `{readOnly}`, `{unique}` and `{query}`.
import type { Operation, Property } from '../../model/class-diagram.js';
import { Heap } from '../../model/heap.js';
import { countUpTo, remembered } from '../../model/lists.js';
import { reads } from '../../model/names.js';
import { modulesAmong, withParticipants } from '../../model/participants.js';
import type { Call, Run } from '../../model/run.js';
import { ValueText } from '../../model/value-text.js';
import { isReference } from '../../model/value.js';
import { areEqual } from '../claims/expression.js';
import { entriesOf, stepsOfChange } from '../claims/holdings.js';
import { Lifetimes } from '../claims/lifetimes.js';
import { HELD, NOT_RUN, type Outcome, unchecked } from '../claims/result.js';
import { falseAfter, type HeldField, holderText } from './held-field.js';
import type { Sides } from './sides.js';

export const PROPERTY_TEXTS: Readonly<Record<Property, string>> = {
  readonly: '{readOnly}',
  unique: '{unique}',
  ordered: '{ordered}',
  query: '{query}',
};

export function judgeProperty(property: Property, field: HeldField): Outcome {
  if (property === 'readonly') return judgeReadOnly(field);
  return property === 'unique' ? judgeUnique(field) : unchecked('a run cannot show it');
}

/** The compiler sees to a `readonly` field, and a getter alone offers no way to change it. */
function judgeReadOnly(field: HeldField): Outcome {
  if (field.attributes.every(({ isReadonly }) => isReadonly)) return HELD;
  for (const [first, ...later] of field.histories()) {
    const changed = later.find(({ values }) =>
      values.some((value, index) => areEqual(value, first?.values[index]) !== true && value !== first?.values[index]),
    );
    if (!changed) continue;
    const value = new ValueText(changed.run).of(changed.values[0], changed.step);
    return falseAfter(changed, `${holderText(changed)} has changed it to ${value}`);
  }
  return field.doubt() ?? HELD;
}

function judgeUnique(field: HeldField): Outcome {
  for (const holding of field.histories().flat()) {
    const keys = holding.items.map((item) => (isReference(item) ? holding.run.objects[item.object] : item));
    if (new Set(keys).size === keys.length) continue;
    const twice = holding.items[keys.findIndex((key, index) => keys.indexOf(key) < index)];
    return falseAfter(
      holding,
      `${holderText(holding)} holds ${new ValueText(holding.run).of(twice, holding.step)} twice`,
    );
  }
  return field.doubt() ?? HELD;
}

/** No call of it changes a field of an object that was there before, or a collection in such a field. */
export function judgeQuery(
  owner: string,
  { name }: Pick<Operation, 'name'>,
  { whole: code, recordings }: Sides,
): Outcome {
  let isCalled = false;
  for (const run of (recordings?.runs ?? []).map((each) => withParticipants(each, modulesAmong([owner], code)))) {
    for (const call of Lifetimes.of(run).calls) {
      const receiver = run.objects[call.receiver ?? -1];
      const isIt = call.kind === 'getter' ? reads(name, call.operation) : call.operation === name;
      if (!isIt || !receiver || !code.isInstance(receiver, owner)) continue;
      isCalled = true;
      const change = changeDuring(call, run);
      if (change) return { kind: 'false', found: `it changes ${change}`, run, call, when: 'in' };
    }
  }
  return isCalled ? HELD : recordings?.runs.length ? unchecked('no run calls it') : NOT_RUN;
}

interface FieldStep {
  readonly step: number;
  readonly field: string;
  /** When its object was made. */
  readonly made: number;
}

const changesByRun = new WeakMap<Run, FieldStep[]>();

function changeDuring({ start, end }: Call, run: Run): string | undefined {
  const changes = remembered(changesByRun, run, () => fieldStepsIn(run));
  const [from, to] = [start, end].map((step) => countUpTo(changes, step, (change) => change.step));
  return changes.slice(from, to).find(({ made }) => made < start)?.field;
}

function fieldStepsIn(run: Run): FieldStep[] {
  const heap = Heap.of(run);
  const made = Lifetimes.of(run).calls.filter(({ kind }) => kind === 'constructor');
  const steps = made.flatMap(({ receiver = -1, start }) => {
    const names = new Set(heap.changesOf(receiver).flatMap((change) => (change.type === 'field' ? change.name : [])));
    return [...names].flatMap((name) =>
      stepsOfChange(receiver, name, run)
        .filter((step) => step >= (heap.fieldChanges(receiver, name)[0]?.step ?? 0))
        .map((step) => {
          const field = `${run.objects[receiver]?.className}.${name}`;
          return { step, field, made: start, depth: depthOfChange(step, receiver, name, run) };
        })
        .filter(({ depth }) => depth < Infinity),
    );
  });
  return steps.sort((one, other) => one.step - other.step || one.depth - other.depth);
}

/**
 * How many objects lie between a field and what changed at a step. A list that a query builds and returns is not reached
 * at all, even if somebody stores it later.
 */
function depthOfChange(step: number, object: number, name: string, run: Run): number {
  const event = run.log[step];
  const changed = event?.type === 'field' || event?.type === 'items' ? event.object : undefined;
  if (changed === object) return 0;
  const held = Heap.of(run).fieldsAt(object, step)?.get(name);
  const depths = new Map(isReference(held) ? [[held.object, 1]] : []);
  for (const [id, depth] of depths) {
    if (id === changed) return depth;
    if (!run.objects[id]?.kind) continue;
    for (const value of entriesOf(id, run, step) ?? [])
      if (isReference(value) && !depths.has(value.object)) depths.set(value.object, depth + 1);
  }
  return Infinity;
}
