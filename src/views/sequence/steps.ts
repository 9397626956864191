import { placeOf } from '../../model/place.js';
import type { Call, Run } from '../../model/run.js';
import { EDGE, type Lifeline, type Message, type Step } from '../../model/sequence-diagram.js';
import { ValueText } from '../../model/value-text.js';
import type { Fit } from './fit.js';
import type { Folded, Passes } from './fold.js';
import { Labels } from './labels.js';
import { Lifelines } from './lifelines.js';

export interface Drawing {
  readonly lifelines: readonly Lifeline[];
  readonly steps: readonly Step[];
  /** The labels of the lifelines that have an object in common with another. */
  readonly overlapping: readonly string[];
  /** Whether the room ran out before the calls did. */
  readonly isCutShort: boolean;
}

interface Sender {
  readonly key: string;
  readonly object?: number;
}

/** Turns folded calls into arrows, activation bars and loops. */
export function draw(run: Run, { folded, room }: Fit): Drawing {
  const lifelines = new Lifelines(run);
  const labels = new Labels(run);
  let roomLeft = room;
  let isCutShort = false;

  const stepsOf = (items: readonly Folded[], sender: Sender): Step[] =>
    items.flatMap((item) => {
      isCutShort ||= roomLeft === 0;
      if (isCutShort) return [];
      return item.kind === 'loop'
        ? loopOf(item.times, stepsOf(item.inner, sender))
        : arrowsOf(item.passes, item.inner, sender);
    });

  const arrowsOf = (passes: Passes, inner: readonly Folded[], sender: Sender): Step[] => {
    roomLeft--;
    const [{ call, receiver }, ...rest] = passes;
    const calls: [Call, ...Call[]] = [call, ...rest.map((pass) => pass.call)];
    if (call.receiver === undefined) lifelines.functions.push(call);
    const from = sender.key;
    const to =
      receiver === sender.object
        ? from
        : lifelines.keyFor(
            passes.map((pass) => pass.receiver),
            from,
          );
    const place = placeOf(call.site ?? call);
    const inside = stepsOf(inner, { key: to, object: receiver });
    if (call.isStub) inside.push({ kind: 'note', over: [to], text: 'not implemented', ...placeOf(call) });

    const reply = isCutShort || passesOnStub(call, run) ? undefined : labels.ofReply(calls);
    const isThrow = call.outcome?.isThrown;
    if (reply)
      inside.push({
        kind: 'reply',
        from: to,
        to: from,
        label: reply,
        call: call.id,
        ...(isThrow && { isThrow }),
        ...place,
      });
    const message = { ...messageOf(call), from, to, label: labels.ofCall(calls), ...place };
    if (inside.length === 0) return [message];
    return [
      message,
      { kind: 'activate', lifeline: to, ...place },
      ...inside,
      { kind: 'deactivate', lifeline: to, ...place },
    ];
  };

  const steps = stepsOf(folded, { key: EDGE });
  const named = lifelines.named();
  const overlapping = lifelines.overlapping().flatMap((key) => named.get(key)?.label ?? []);
  return { lifelines: [...named.values()], steps: withIds(steps, named), overlapping, isCutShort };
}

function messageOf({ kind, operation, id, isAsync }: Call): Pick<Message, 'kind' | 'operation' | 'call' | 'isAsync'> {
  return { kind: kind === 'constructor' ? 'create' : 'call', operation, call: id, ...(isAsync && { isAsync }) };
}

function loopOf(times: number, steps: readonly Step[]): Step[] {
  return steps.slice(0, 1).map((first) => ({
    kind: 'fragment',
    operator: 'loop',
    branches: [{ guard: `${times} times`, steps, ...placeOf(first) }],
    ...placeOf(first),
  }));
}

/** The note at the stub says it once, where an arrow at every level would say it again and again. */
function passesOnStub(call: Call, run: Run): boolean {
  return run.stubs.length > 0 && /not implemented/i.test(new ValueText(run).ofThrown(call) ?? '');
}

function withIds(steps: readonly Step[], lifelines: ReadonlyMap<string, Lifeline>): Step[] {
  const idOf = (key: string): string => lifelines.get(key)?.id ?? EDGE;
  return steps.map((step) => {
    if ('branches' in step)
      return { ...step, branches: step.branches.map((each) => ({ ...each, steps: withIds(each.steps, lifelines) })) };
    if ('lifeline' in step) return { ...step, lifeline: idOf(step.lifeline) };
    return 'over' in step
      ? { ...step, over: step.over.map(idOf) }
      : { ...step, from: idOf(step.from), to: idOf(step.to) };
  });
}
