import { CONSTRUCTOR } from '../../model/class-diagram.js';
import type { Call, Fields, RunObject } from '../../model/run.js';
import { type EventOf, eventsOf, type JournalEvent } from '../child/events.js';
import type { BodyEntry, Catalogue, Spot } from '../instrument/catalogue.js';
import type { EnumNames } from './enum-names.js';

/** A call while the journal is still being read. */
type Draft = { -readonly [Key in keyof Call]: Call[Key] } & { calls: Call[] };

/** The tree of calls. It is built without recursion, since endless recursion leaves a very deep one. */
export function assembleCalls(
  events: readonly JournalEvent[],
  objects: readonly RunObject[],
  catalogue: Catalogue,
  enumNames: EnumNames,
): { roots: Call[]; byId: ReadonlyMap<number, Call> } {
  const roots: Call[] = [];
  const byId = new Map<number, Draft>();
  /** For each call, the nearest call at or above it that is a member's: a callback speaks for the method around it. */
  const members = new Map<number | undefined, { readonly body: BodyEntry; readonly receiver: number }>();
  const lineages = eventsOf('object', events).map(({ classes }) => classes);

  const bodies = new Map<number, BodyEntry>();

  const fieldsOf = (receiver: number | undefined, fields: Fields | undefined): Fields | undefined =>
    fields && enumNames.ofFields(fields, lineages[receiver ?? -1] ?? []);

  const open = (event: EventOf<'call'>): void => {
    const { id, receiver, parent } = event;
    const body = event.isNew ? constructorOf(lineages[receiver ?? 0] ?? [], catalogue) : catalogue.body(event.spot);
    // The values beyond the last parameter are the rest parameter's.
    const typeAt = (index: number): string | undefined =>
      body.parameterTypes[Math.min(index, body.parameters.length - 1)];
    const values = event.values.map((text, index) => enumNames.ofValue(text, typeAt(index), body.file));
    const call = draftOf({ ...event, values, fields: fieldsOf(receiver, event.fields) }, body, catalogue);
    bodies.set(id, body);
    const caller = members.get(parent);
    if (receiver !== undefined && caller?.receiver === receiver && isSuperCall(caller.body, body, objects[receiver]))
      call.isSuper = true;
    const member = receiver === undefined ? caller : { body, receiver };
    if (member) members.set(id, member);
    byId.set(id, call);
    (byId.get(parent ?? -1)?.calls ?? roots).push(call);
  };

  const close = (event: EventOf<'return'>): void => {
    const call = byId.get(event.id);
    if (!call) return;
    const result = event.result && enumNames.ofValue(event.result, bodies.get(call.id)?.resultType, call.file);
    complete(call, { ...event, result, fields: fieldsOf(call.receiver, event.fields) });
  };

  for (const event of events) {
    if (event.type === 'call') open(event);
    else if (event.type === 'return') close(event);
    else if (event.type === 'stub') Object.assign(byId.get(event.call ?? -1) ?? {}, { isStub: true });
  }
  return { roots, byId };
}

function draftOf(
  { id, receiver, values, site, fields }: EventOf<'call'>,
  body: BodyEntry,
  catalogue: Catalogue,
): Draft {
  const { kind, operation, parameters, file, line } = body;
  const call: Draft = { id, kind, operation, arguments: values, parameters, file, line, calls: [] };
  // A method that was taken off its object runs with no receiver, as a function does.
  if (receiver === undefined) call.kind = 'function';
  else Object.assign(call, { receiver, owner: body.owner });
  if (site !== 0) call.site = catalogue.place(site);
  if (body.isAsync) call.isAsync = true;
  if (fields) call.fields = { before: fields, after: fields };
  return call;
}

function complete(call: Draft, { result, threw, isPromise, fields }: EventOf<'return'>): void {
  if (result !== undefined) call.result = result;
  if (threw !== undefined) call.threw = threw;
  if (isPromise) call.isAsync = true;
  if (fields) call.fields = { before: call.fields?.before ?? {}, after: fields };
}

/** A `new` belongs to the most derived class. One with no constructor of its own takes its superclass's parameters. */
function constructorOf(classes: readonly Spot[], catalogue: Catalogue): BodyEntry {
  const made = catalogue.class(classes[0] ?? 0);
  const { file, line } = made.ownConstructor ?? made;
  const { parameters = [], parameterTypes = [] } =
    classes.map((spot) => catalogue.class(spot).ownConstructor).find((own) => own) ?? {};
  return {
    kind: 'constructor',
    operation: CONSTRUCTOR,
    owner: made.className,
    parameters,
    parameterTypes,
    file,
    line,
    isAsync: false,
    superMembers: [],
  };
}

function isSuperCall(caller: BodyEntry, called: BodyEntry, receiver: RunObject | undefined): boolean {
  if (!receiver || !caller.superMembers.includes(called.operation)) return false;
  const lineage: (string | undefined)[] = [receiver.className, ...receiver.ancestors];
  return lineage.indexOf(called.owner) > lineage.indexOf(caller.owner);
}
