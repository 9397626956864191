import { countUpTo, distinctBy, groupBy } from '../../model/lists.js';
import { allCalls, type Call, type Run, type RunObject } from '../../model/run.js';
import { allMessages } from '../../model/sequence-diagram.js';
import { objectText, ValueText } from '../../model/value-text.js';
import { liveObjects, type ObjectBox, objectsIn } from '../../views/live-objects.js';
import type { Field, StepperBox, StepperCall, StepperData, StepperStep } from '../page-data.js';
import type { DrawnRun } from '../pictures/diagram-plan.js';
import type { Sources } from './sources.js';

/** What the stepper needs of a run. A run may hold many thousands of calls, and its diagram shows a few dozen. */
export function stepperDataOf({ run, picture: { diagram } }: DrawnRun, sources: Sources): StepperData {
  const labelOf = (id: string): string =>
    diagram.lifelines.find((each) => each.id === id)?.label.replace(/^: */, '') ?? 'The caller';
  const arrows = allMessages(diagram.steps).flatMap(
    ({ call, kind, from, to }, message): Omit<StepperStep, 'objects'>[] =>
      call === undefined ? [] : [{ message, call, isReply: kind === 'reply', from: labelOf(from), to: labelOf(to) }],
  );

  const calls = allCalls(run.calls);
  const callers = new Map(calls.flatMap((caller) => caller.calls.map(({ id }) => [id, caller.id] as const)));
  const wanted = new Set(arrows.map(({ call }) => call));
  for (const id of wanted) wanted.add(callers.get(id) ?? id);

  const bySending = groupBy(calls, sendingOf);
  const entries = calls
    .filter(({ id }) => wanted.has(id))
    .map((call): [number, StepperCall] => {
      const rivals = rivalsOf(call, bySending.get(sendingOf(call)) ?? [], sources);
      return [call.id, { ...described(call, run, sources), caller: callers.get(call.id), rivals }];
    });
  const objects = objectsAtEach(arrows, run, calls);
  const boxes = distinctBy(objects.flat(), (box) => JSON.stringify(box));
  const positions = new Map(boxes.map((box, position) => [JSON.stringify(box), position]));
  const steps = arrows.map((arrow, index) => ({
    ...arrow,
    objects: (objects[index] ?? []).map((box) => positions.get(JSON.stringify(box)) ?? 0),
  }));
  return { steps, calls: Object.fromEntries(entries), boxes };
}

function described(call: Call, run: Run, sources: Sources): Omit<StepperCall, 'caller' | 'rivals'> {
  const { isStub, owner, site } = call;
  const text = new ValueText(run);
  const receiver = call.receiver === undefined ? undefined : run.objects[call.receiver];
  const isInherited = owner !== undefined && owner !== receiver?.className && !call.isSuper;
  return {
    message: messageOf(call, text.ofArguments(call), receiver),
    method: methodOf(call),
    receiver:
      receiver && (receiver.isClass ? `class ${receiver.className}` : objectText(receiver.className, receiver.name)),
    inheritedBy: isInherited ? receiver?.className : undefined,
    site: site && sources.sourceLinkOf(site),
    body: sources.sourceLinkOf(call),
    result: text.ofResult(call),
    threw: text.ofThrown(call),
    isStub,
    fields: receiver ? fieldsOf(receiver, call, text) : [],
  };
}

function messageOf(
  { kind, operation, owner }: Call,
  values: readonly string[],
  receiver: RunObject | undefined,
): string {
  if (kind === 'getter') return operation;
  if (kind === 'setter') return `${operation} = ${values.join(', ')}`;
  return `${kind === 'constructor' ? `new ${receiver?.className ?? owner}` : operation}(${values.join(', ')})`;
}

function methodOf({ owner, operation }: Call): string {
  return owner === undefined ? operation : `${owner}.${operation}`;
}

function fieldsOf(receiver: RunObject, { start, end }: Call, text: ValueText): Field[] {
  const [before, after] = [text.ofFields(receiver, start), text.ofFields(receiver, end)];
  const names = new Set([...before.keys(), ...after.keys()]);
  return [...names].map((name) => ({ name, before: before.get(name), after: after.get(name) }));
}

/** One message sent from one line. When two such calls run different bodies, that is polymorphism. */
function sendingOf({ id, site, kind, operation }: Call): string {
  return site && kind !== 'constructor' ? [site.file, site.line, kind, operation].join('\n') : String(id);
}

function rivalsOf(call: Call, sameSending: readonly Call[], sources: Sources): StepperCall['rivals'] {
  const others = sameSending.filter(({ owner }) => owner !== call.owner);
  return [...groupBy(others, methodOf)].map(([method, [first]]) => ({ method, body: sources.sourceLinkOf(first) }));
}

/** For each arrow, the objects once all has happened that comes before the next arrow. */
function objectsAtEach(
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
  const values = fields.map((name) => ({ name, before: earlier.get(name), after: now.get(name) }));
  return { heading, isReceiver: object.id === receiver || undefined, fields: values, holds };
}
