// The objects after each arrow of a drawn run, and what has just changed in them.
import { countUpTo, groupsOf, remembered, theOnly } from '../../model/lists.js';
import { linksOf } from '../../model/links.js';
import { allCalls, type Call, type Run, type RunObject } from '../../model/run.js';
import { allMessages, type SequenceDiagram } from '../../model/sequence-diagram.js';
import { ValueText } from '../../model/value-text.js';
import { shortened } from '../../model/words.js';
import { liveObjects, type ObjectBox, objectsIn } from '../../views/live-objects.js';
import type { Cause, Scene, SceneBox, SceneText } from '../page-data.js';

/** Every box and link that any scene has, in the order of their places. */
export interface Cast {
  readonly boxes: readonly RunObject[];
  readonly links: readonly { readonly from: number; readonly to: number }[];
  readonly scenes: readonly Scene[];
}

/** Steps of the run's log. Of what happens from `before` to `step`, the part from `own` to `done` is this arrow's doing. */
interface Moment {
  readonly call: Call;
  readonly before: number;
  readonly own: number;
  readonly done: number;
  readonly step: number;
  readonly isAfterLoop: boolean;
}

export function castOf(run: Run, diagram: SequenceDiagram): Cast {
  const calls = allCalls(run.calls);
  const labels = labelsIn(diagram, calls);
  const boxes = new Map<string, { place: number; object: RunObject }>();
  const links = new Map<string, { place: number; from: number; to: number }>();
  const placeOf = ({ objects: [object, second] }: ObjectBox): number =>
    remembered(boxes, second ? (object.ancestors.at(-1) ?? object.className) : `#${object.id}`, () => ({
      place: boxes.size,
      object,
    })).place;

  const scenes = momentsOf(run, diagram, calls).map((moment): Scene => {
    const live = liveObjects(run, moment.step, focusAt(moment, run, calls), run.view?.hide ?? []);
    const places = live.map(placeOf);
    const arrows = live.flatMap((box, position) =>
      groupsOf(box.links, ({ field, to }) => `${to} ${field}`).map(([{ field, path, to: target }]) => {
        const [from = 0, to = 0] = [places[position], places[target]];
        const { place } = remembered(links, `${from} ${to} ${field}`, () => ({ place: links.size, from, to }));
        const isThere = (step: number): boolean =>
          box.objects.some(({ id }) =>
            linksOf(id, run, step).some((link) => link.field === field && live[target]?.objects.includes(link.target)),
          );
        return { place, text: shortened(path), changedBy: causeOf(moment, isThere) };
      }),
    );
    return {
      boxes: live.map((box) => ({ place: placeOf(box), ...described(box, moment, run, calls, labels) })),
      links: arrows,
    };
  });
  return { boxes: [...boxes.values()].map(({ object }) => object), links: [...links.values()], scenes };
}

/** For each arrow, the time when all has happened that comes before the next arrow. */
function momentsOf(run: Run, { steps }: SequenceDiagram, calls: readonly Call[]): Moment[] {
  const byId = new Map(calls.map((call) => [call.id, call]));
  const starts = calls.map(({ start }) => start).sort((one, other) => one - other);
  const drawn = allMessages(steps).flatMap(({ call: id, kind }) => {
    const call = byId.get(id ?? -1);
    return call ? [{ call, at: kind === 'reply' ? call.end : call.start }] : [];
  });
  const end = Math.min(run.log.length - 1, Math.max(...drawn.map(({ call }) => call.end)));
  let last = (drawn[0]?.at ?? 0) - 1;
  return drawn.map(({ call, at }, index) => {
    const next = drawn[index + 1]?.at ?? Infinity;
    // A loop is drawn once, so the next arrow may be far off. What the passes between do is not this call's doing.
    const undrawn = starts[countUpTo(starts, call.end, (start) => start)] ?? Infinity;
    const [before, step] = [last, Math.min(next > at ? next - 1 : end, undrawn - 1, end)];
    const isAfterLoop = run.log.slice(before + 1, at).some((event) => event.type === 'pass' && event.pass.number > 1);
    last = step;
    // What the sender does with the result belongs to the arrow. What happens once the sender too has returned does not.
    const sender = calls.findLast(
      (each) => each.receiver !== undefined && each.start < call.start && call.end <= each.end,
    );
    return { call, before, own: at - 1, done: Math.min(step, sender?.end ?? step), step, isAfterLoop };
  });
}

/** The objects that the call is about, those that have changed, and those that are still being made. */
function focusAt({ call, own, step }: Moment, run: Run, calls: readonly Call[]): number[] {
  const waiting = calls.filter(({ start, end }) => start <= call.start && call.end <= end);
  const changed = run.log.slice(own + 1, step + 1).flatMap((event) => (event.type === 'field' ? event.object : []));
  return [...objectsIn(call, step), ...waiting.flatMap(({ receiver }) => receiver ?? []), ...changed];
}

/** The label of each lifeline that stands for one object. */
function labelsIn({ steps, lifelines }: SequenceDiagram, calls: readonly Call[]): Map<number, string> {
  const sent = allMessages(steps).filter(({ kind }) => kind !== 'reply');
  return new Map(
    lifelines.flatMap(({ id, label }) => {
      const ids = sent.flatMap(({ to, call }) =>
        to === id ? (calls.find((each) => each.id === call)?.receiver ?? []) : [],
      );
      const object = theOnly([...new Set(ids)]);
      return object === undefined || /\[\w+\] :/.test(label) ? [] : [[object, label] as const];
    }),
  );
}

/** @param isAsNow Whether, at an earlier step, things were already as they are now. */
function causeOf({ before, own, done, isAfterLoop }: Moment, isAsNow: (step: number) => boolean): Cause | undefined {
  if (!isAsNow(done)) return 'between';
  if (!isAsNow(own)) return 'step';
  if (isAsNow(before)) return undefined;
  return isAfterLoop ? 'loop' : 'between';
}

function described(
  { objects, className = '', fields, links }: ObjectBox,
  moment: Moment,
  run: Run,
  calls: readonly Call[],
  labels: ReadonlyMap<number, string>,
): Omit<SceneBox, 'place'> {
  const births = calls.filter(
    ({ kind, receiver }) => kind === 'constructor' && objects.some(({ id }) => id === receiver),
  );
  const madeBy = causeOf(moment, (step) => births.every(({ start }) => start <= step));
  const [object, second] = objects;
  if (second)
    return {
      heading: { text: `${objects.length} more ${className ? `: ${className}` : 'objects'}`, changedBy: madeBy },
      isSeveral: true,
      fields: [],
    };
  const text = new ValueText(run, true);
  const valueAt = (name: string, step: number): string | undefined => text.ofFields(object, step).get(name);
  const line = (name: string): SceneText => {
    const now = valueAt(name, moment.step);
    const changedBy = causeOf(moment, (step) => valueAt(name, step) === now);
    const old = changedBy && valueAt(name, changedBy === 'step' ? moment.own : moment.before);
    return { text: `${name} = ${old === undefined ? '' : `${shortened(old)} → `}${shortened(now ?? '')}`, changedBy };
  };
  const label = labels.get(object.id) ?? `${shortened(object.name ?? '')} : ${className}`.trim();
  return {
    heading: { text: label, changedBy: madeBy },
    isReceiver: object.id === moment.call.receiver || undefined,
    fields: fields
      .filter((name) => !links.some(({ field }) => field === name) && !(name === 'name' && object.name))
      .map(line),
  };
}
