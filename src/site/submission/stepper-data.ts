import { groupBy } from '../../model/lists.js';
import { allCalls, type Call, type Run, type RunObject } from '../../model/run.js';
import { allMessages } from '../../model/sequence-diagram.js';
import { objectText, ValueText } from '../../model/value-text.js';
import type { Field, StepperCall, StepperData, StepperStep } from '../page-data.js';
import type { DrawnRun } from '../pictures/diagram-plan.js';
import type { Sources } from './sources.js';

/** What the stepper needs of a run. A run may hold many thousands of calls, and its diagram shows a few dozen. */
export function stepperDataOf({ run, picture: { diagram } }: DrawnRun, sources: Sources): StepperData {
  const labelOf = (id: string): string =>
    diagram.lifelines.find((each) => each.id === id)?.label.replace(/^: */, '') ?? 'The caller';
  const steps = allMessages(diagram.steps).flatMap(({ call, kind, from, to }, message): StepperStep[] =>
    call === undefined ? [] : [{ message, call, isReply: kind === 'reply', from: labelOf(from), to: labelOf(to) }],
  );

  const calls = allCalls(run.calls);
  const callers = new Map(calls.flatMap((caller) => caller.calls.map(({ id }) => [id, caller.id] as const)));
  const wanted = new Set(steps.map(({ call }) => call));
  for (const id of wanted) wanted.add(callers.get(id) ?? id);

  const bySending = groupBy(calls, sendingOf);
  const entries = calls
    .filter(({ id }) => wanted.has(id))
    .map((call): [number, StepperCall] => {
      const rivals = rivalsOf(call, bySending.get(sendingOf(call)) ?? [], sources);
      return [call.id, { ...described(call, run, sources), caller: callers.get(call.id), rivals }];
    });
  return { steps, calls: Object.fromEntries(entries) };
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
