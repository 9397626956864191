import type { Instance, ObjectDiagram, ObjectLink, Slot } from '../model/object-diagram.js';
import { placeOf } from '../model/place.js';
import { instancesIn, isA, type Run, type View } from '../model/run.js';
import { ValueText } from '../model/value-text.js';
import { listed } from '../model/words.js';
import { liveObjects, type ObjectBox, objectsIn } from './live-objects.js';
import { startingCalls } from './sequence/starting-calls.js';
import { stopRemark } from './stop-remark.js';

/** The objects at the end of the view's call, or of the run. Throws InputError if `from` was never called. */
export function objectsOf(run: Run, view: View): ObjectDiagram {
  const [call] = view.from === undefined ? [] : startingCalls(run, view);
  const step = Math.min(call?.end ?? Infinity, run.log.length - 1);
  return objectsAt(run, step, call ? objectsIn(call, step) : [], view.hide ?? []);
}

/** @param focus The ids of objects that are to have boxes of their own. */
export function objectsAt(run: Run, step: number, focus: readonly number[], hide: readonly string[]): ObjectDiagram {
  const boxes = liveObjects(run, step, focus, hide);
  const objects = instancesOf(boxes, run, step);

  const hidden = hide.filter((name) => instancesIn(run).some((each) => isA(each, name)));
  const caption = [
    boxes.length === 0 && 'No object of a class was made.',
    hidden.length > 0 && `Left out: ${listed(hidden)}.`,
    run.log.some((event, index) => event.type === 'overflow' && index <= step) &&
      'The run went past a limit, so some values and links are not known.',
    stopRemark(run),
  ]
    .filter(Boolean)
    .join('\n');
  const links = linksAmong(boxes, objects);
  return { kind: 'object', title: run.name, ...(caption && { caption }), ...placeOf(run), objects, links };
}

function instancesOf(boxes: readonly ObjectBox[], run: Run, step: number): Instance[] {
  const counts = new Map<string, number>();
  return boxes.map((box) => {
    const { className, objects } = box;
    const stem = className ?? 'others';
    counts.set(stem, (counts.get(stem) ?? 0) + 1);
    const name = `${stem} ${counts.get(stem)}`;
    const heading = { name, className, ...placeOf(objects[0].declared) };
    return objects.length > 1
      ? { ...heading, label: `${objects.length} more`, isSeveral: true, slots: [] }
      : { ...heading, label: '', slots: slotsOf(box, run, step) };
  });
}

/** A field that leads to other boxes is drawn as links. */
function slotsOf({ objects: [object], links, fields }: ObjectBox, run: Run, step: number): Slot[] {
  const values = new ValueText(run).ofFields(object, step);
  return fields
    .filter((name) => !links.some(({ field }) => field === name))
    .map((name) => ({ name, value: values.get(name), ...placeOf(object.declared) }));
}

/** A folded box has its links only where nothing else would lead to the other box. The rest would be clutter. */
function linksAmong(boxes: readonly ObjectBox[], objects: readonly Instance[]): ObjectLink[] {
  const isFolded = ({ objects: { length } }: ObjectBox): boolean => length > 1;
  const reached = new Set([0, ...boxes.flatMap((box) => (isFolded(box) ? [] : box.links.map(({ to }) => to)))]);
  return boxes.flatMap((box, index) =>
    box.links.flatMap(({ path, to }): ObjectLink[] => {
      const [holder, held] = [objects[index], objects[to]];
      if (!holder || !held || (isFolded(box) && (reached.has(to) || to === index))) return [];
      return [{ from: holder.name, to: held.name, label: path, ...placeOf(holder) }];
    }),
  );
}
