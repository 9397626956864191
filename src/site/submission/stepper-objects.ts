// The objects at each step of the stepper, and what has changed since the step before.
import { bareName } from '../../model/names.js';
import type { Call, Run } from '../../model/run.js';
import { countUpTo } from '../../model/sorted.js';
import { ValueText } from '../../model/value-text.js';
import { liveObjects, type ObjectBox, objectsIn } from '../../views/live-objects.js';
import type { StepperBox, StepperStep } from '../page-data.js';

/** For each arrow, the objects once all has happened that comes before the next arrow. */
export function objectsAtEach(
  arrows: readonly Pick<StepperStep, 'call' | 'isReply'>[],
  run: Run,
  calls: readonly Call[],
): StepperBox[][] {
  const byId = new Map(calls.map((call) => [call.id, call]));
  const starts = calls.map(({ start }) => start).sort((one, other) => one - other);
  const drawn = arrows.flatMap(({ call: id, isReply }) => {
    const call = byId.get(id);
    return call ? [{ call, at: isReply ? call.end : call.start }] : [];
  });
  const end = Math.min(run.log.length - 1, Math.max(...drawn.map(({ call }) => call.end)));
  let before = (drawn[0]?.at ?? 0) - 1;
  return drawn.map(({ call, at }, index) => {
    const next = drawn[index + 1]?.at ?? Infinity;
    // A loop is drawn once, so the next arrow may be far off. What the passes between do is not this call's doing.
    const undrawn = starts[countUpTo(starts, call.end, (start) => start)] ?? Infinity;
    const step = Math.min(next > at ? next - 1 : end, undrawn - 1, end);
    const changed = run.log
      .slice(before + 1, step + 1)
      .flatMap((event) => (event.type === 'field' ? event.object : []));
    const boxes = liveObjects(run, step, [...objectsIn(call, step), ...changed], run.view?.hide ?? []);
    const described = boxes.map((box) => describe(box, run, { before, step, receiver: call.receiver }));
    before = step;
    return described;
  });
}

function describe(
  { objects, className, links, fields }: ObjectBox,
  run: Run,
  { before, step, receiver }: { before: number; step: number; receiver?: number },
): StepperBox {
  const holds = [...new Set(links.map(({ to }) => to))];
  const heading = className ? `: ${className}` : '';
  if (objects.length > 1) return { heading: `${objects.length} more ${heading}`, isSeveral: true, fields: [], holds };
  const [object] = objects;
  const text = new ValueText(run, true);
  const [earlier, now] = [text.ofFields(object, before), text.ofFields(object, step)];
  const values = fields.map((name) => ({ name: bareName(name), before: earlier.get(name), after: now.get(name) }));
  return { heading, isReceiver: object.id === receiver || undefined, fields: values, holds };
}
