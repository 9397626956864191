import { groupBy } from '../../model/group-by.js';
import { allCalls, type Call, type Run, type RunObject } from '../../model/run.js';
import { allMessages } from '../../model/sequence-diagram.js';
import { objectText } from '../../trace/object-text.js';
import type { Walk } from '../../workbook/gallery/gallery.js';
import type { Field, Stop, Tour, TourCall } from '../page-data.js';
import type { Sources } from './sources.js';

/** What the stepper needs of a run. A run may hold many thousands of calls, and its diagram shows a few dozen. */
export function tourOf({ run, picture: { diagram } }: Walk, sources: Sources): Tour {
  const labelOf = (id: string): string =>
    diagram.lifelines.find((each) => each.id === id)?.label.replace(/^: */, '') ?? 'The caller';
  const stops = allMessages(diagram.steps).flatMap(({ call, kind, from, to }, message): Stop[] =>
    call === undefined ? [] : [{ message, call, isReply: kind === 'reply', from: labelOf(from), to: labelOf(to) }],
  );

  const calls = allCalls(run.calls);
  const callers = new Map(calls.flatMap((caller) => caller.calls.map(({ id }) => [id, caller.id] as const)));
  const wanted = new Set(stops.map(({ call }) => call));
  for (const id of wanted) wanted.add(callers.get(id) ?? id);

  const bySending = groupBy(calls, sendingOf);
  const entries = calls
    .filter(({ id }) => wanted.has(id))
    .map((call): [number, TourCall] => {
      const rivals = rivalsOf(call, bySending.get(sendingOf(call)) ?? [], sources);
      return [call.id, { ...described(call, run, sources), caller: callers.get(call.id), rivals }];
    });
  return { stops, calls: Object.fromEntries(entries) };
}

function described(call: Call, run: Run, sources: Sources): Omit<TourCall, 'caller' | 'rivals'> {
  const { result, threw, isStub, owner, site } = call;
  const receiver = call.receiver === undefined ? undefined : run.objects[call.receiver];
  const isInherited = owner !== undefined && owner !== receiver?.className && !call.isSuper;
  return {
    message: messageOf(call, receiver),
    method: methodOf(call),
    receiver:
      receiver && (receiver.isClass ? `class ${receiver.className}` : objectText(receiver.className, receiver.name)),
    inheritedBy: isInherited ? receiver?.className : undefined,
    site: site && sources.spotOf(site),
    body: sources.spotOf(call),
    result,
    threw,
    isStub,
    fields: fieldsOf(call),
  };
}

function messageOf({ kind, operation, arguments: values, owner }: Call, receiver: RunObject | undefined): string {
  if (kind === 'getter') return operation;
  if (kind === 'setter') return `${operation} = ${values.join(', ')}`;
  return `${kind === 'constructor' ? `new ${receiver?.className ?? owner}` : operation}(${values.join(', ')})`;
}

function methodOf({ owner, operation }: Call): string {
  return owner === undefined ? operation : `${owner}.${operation}`;
}

function fieldsOf({ fields }: Call): Field[] {
  const before = new Map(Object.entries(fields?.before ?? {}));
  const after = new Map(Object.entries(fields?.after ?? {}));
  const names = new Set([...before.keys(), ...after.keys()]);
  return [...names].map((name) => ({ name, before: before.get(name), after: after.get(name) }));
}

/** One message sent from one line. When two such calls run different bodies, that is polymorphism. */
function sendingOf({ id, site, kind, operation }: Call): string {
  return site && kind !== 'constructor' ? [site.file, site.line, kind, operation].join('\n') : String(id);
}

function rivalsOf(call: Call, sameSending: readonly Call[], sources: Sources): TourCall['rivals'] {
  const others = sameSending.filter(({ owner }) => owner !== call.owner);
  return [...groupBy(others, methodOf)].map(([method, [first]]) => ({ method, body: sources.spotOf(first) }));
}
