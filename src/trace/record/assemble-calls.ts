import { CONSTRUCTOR } from '../../model/class-diagram.js';
import type { Call, RunObject } from '../../model/run.js';
import { type EventOf, eventsOf, type JournalEvent } from '../child/events.js';
import type { BodyEntry, Catalogue, Spot } from '../instrument/catalogue.js';

/** A call while the journal is still being read. */
type Draft = { -readonly [Key in keyof Call]: Call[Key] } & { calls: Call[] };

/** The tree of calls. It is built without recursion, since endless recursion leaves a very deep one. */
export function assembleCalls(
  events: readonly JournalEvent[],
  objects: readonly RunObject[],
  catalogue: Catalogue,
): { roots: Call[]; byId: ReadonlyMap<number, Call> } {
  const roots: Call[] = [];
  const byId = new Map<number, Draft>();
  /** For each call, the nearest call at or above it that is a member's: a callback speaks for the method around it. */
  const members = new Map<number | undefined, { readonly body: BodyEntry; readonly receiver: number }>();
  const lineages = eventsOf('object', events).map(({ classes }) => classes);

  const open = (event: EventOf<'call'>): void => {
    const { id, receiver, parent } = event;
    const body = event.isNew ? constructorOf(lineages[receiver ?? 0] ?? [], catalogue) : catalogue.body(event.spot);
    const call = draftOf(event, body, catalogue);
    const caller = members.get(parent);
    if (receiver !== undefined && caller?.receiver === receiver && isSuperCall(caller.body, body, objects[receiver]))
      call.isSuper = true;
    const member = receiver === undefined ? caller : { body, receiver };
    if (member) members.set(id, member);
    byId.set(id, call);
    (byId.get(parent ?? -1)?.calls ?? roots).push(call);
  };

  for (const event of events) {
    if (event.type === 'call') open(event);
    else if (event.type === 'return') close(byId.get(event.id), event);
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

function close(call: Draft | undefined, { result, threw, isPromise, fields }: EventOf<'return'>): void {
  if (!call) return;
  if (result !== undefined) call.result = result;
  if (threw !== undefined) call.threw = threw;
  if (isPromise) call.isAsync = true;
  if (fields) call.fields = { before: call.fields?.before ?? {}, after: fields };
}

/** A `new` belongs to the most derived class. One with no constructor of its own takes its superclass's parameters. */
function constructorOf(classes: readonly Spot[], catalogue: Catalogue): BodyEntry {
  const made = catalogue.class(classes[0] ?? 0);
  const { file, line } = made.ownConstructor ?? made;
  const parameters = classes.map((spot) => catalogue.class(spot).ownConstructor).find((own) => own)?.parameters ?? [];
  return {
    kind: 'constructor',
    operation: CONSTRUCTOR,
    owner: made.className,
    parameters,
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
