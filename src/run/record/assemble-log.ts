import { CONSTRUCTOR } from '../../model/class-diagram.js';
import type { Place } from '../../model/place.js';
import { type Call, isInstance, type Loop, type Pass, type RunEvent, type RunObject } from '../../model/run.js';
import type { Value } from '../../model/value.js';
import type { EventOf, JournalEvent, JsonValue } from '../child/events.js';
import type { BodyEntry, Catalogue, LocationId } from '../instrument/catalogue.js';
import type { Enums } from './enums.js';

/** Something that is filled in as the journal is read. */
type Draft<Whole> = { -readonly [Key in keyof Whole]: Whole[Key] };

/** Reads a run's journal into its objects, its log and its tree of calls. Nothing here recurses: the tree may be deep. */
export class LogAssembler {
  readonly objects: Draft<RunObject>[] = [];
  readonly log: RunEvent[] = [];
  readonly roots: Call[] = [];
  /** By id. */
  readonly calls: (Draft<Call> & { calls: Call[] })[] = [];
  /** Each object's class and superclasses. */
  readonly lineages: (readonly LocationId[])[] = [];
  /** For each change of state that was read in the middle of an operation, the step of the log at which it was. */
  readonly readings = new Map<JournalEvent, number>();
  private readonly passes: Pass[] = [];
  private readonly loops: Draft<Loop>[] = [];
  /** For each call, the nearest call at or above it that is a member's: a callback speaks for the method around it. */
  private readonly members: ({ readonly body: BodyEntry; readonly receiver: number } | undefined)[] = [];
  /** By the call's id. */
  private readonly bodies: BodyEntry[] = [];
  private readonly beingMade = new Set<number | undefined>();

  /** @param fallback The place of what is declared outside the code. */
  constructor(
    events: readonly JournalEvent[],
    private readonly catalogue: Catalogue,
    private readonly enums: Enums,
    private readonly fallback: Place,
  ) {
    for (const event of events) this.add(event);
    for (const call of this.calls) call.end = Math.min(call.end, this.log.length);
  }

  private add(event: JournalEvent): void {
    if (event.type === 'object') this.addObject(event);
    else if (event.type === 'call') this.addCall(event);
    else if (event.type === 'return') this.addReturn(event);
    else if (event.type === 'pass') this.addPass(event);
    else if (event.type === 'field') this.addField(event);
    else if (event.type === 'items') this.log.push({ ...event, added: event.added.map(decode) });
    else if (event.type === 'inner-state') this.readings.set(event, this.log.length - 1);
    else if (event.type === 'overflow') this.log.push(event);
    else if (event.type === 'loops') this.loops.forEach((loop, id) => (loop.passes = event.passes[id] ?? loop.passes));
    else if (event.type === 'stub') Object.assign(this.calls[event.call ?? -1] ?? {}, { isStub: true });
  }

  private addObject({ type: _type, classes, ...object }: EventOf<'object'>): void {
    const declared = this.catalogue.place(classes[0] ?? 0) ?? this.fallback;
    this.objects[object.id] = { ...object, declared, enums: this.enums.ofFields(classes) };
    this.lineages[object.id] = classes;
  }

  /** An object keeps the name that it is given first, or that its constructor leaves it with. */
  private addField(event: EventOf<'field'>): void {
    const [object, value] = [this.objects[event.object], decode(event.value)];
    this.log.push({ ...event, value });
    const isName = event.name === 'name' && typeof value === 'string' && value !== '';
    if (!object || !isName || !isInstance(object) || object.ancestors.includes('Error')) return;
    if (object.name === undefined || this.beingMade.has(object.id)) object.name = value;
  }

  private addPass({ loop: id, location, number, outer }: EventOf<'pass'>): void {
    const loop = (this.loops[id] ??= { ...(this.catalogue.place(location) ?? this.fallback), passes: 0 });
    loop.passes = number;
    const pass = { step: this.log.length, loop, number, outer: this.passes[outer ?? -1] };
    this.passes.push(pass);
    this.log.push({ type: 'pass', pass });
  }

  private addCall(event: EventOf<'call'>): void {
    const { id, location, isNew, parent = -1, receiver, site, pass = -1, values } = event;
    const { catalogue } = this;
    const body = isNew ? constructorOf(this.lineages[receiver ?? 0] ?? [], catalogue) : catalogue.body(location);
    const { subject, parameters, file, line } = body;
    const operation = event.operation ?? body.operation;
    const outer = this.bodies[parent];
    const caller = this.members[parent];
    const isOwn = receiver !== undefined && caller?.receiver === receiver;
    const call: Draft<Call> & { calls: Call[] } = {
      id,
      // A method that was taken off its object runs with no receiver, as a function does.
      kind: receiver === undefined ? 'function' : body.kind === 'function' ? 'method' : body.kind,
      operation,
      receiver,
      owner: receiver === undefined ? undefined : (body.owner ?? this.objects[receiver]?.className),
      subject,
      isIndirect:
        (receiver === undefined && outer && outer.subject !== subject && !outer.calledNames.includes(operation)) ||
        undefined,
      file,
      line,
      site: catalogue.place(site),
      pass: this.passes[pass],
      start: this.log.length,
      end: Infinity,
      arguments: values.map(decode),
      parameters,
      enums: this.enums.ofBody(body),
      isAsync: body.isAsync || undefined,
      isSuper: (isOwn && isSuperCall(caller.body, body, this.objects[receiver])) || undefined,
      calls: [],
    };
    if (isNew) this.beingMade.add(receiver);
    this.members[id] = receiver === undefined ? caller : { body, receiver };
    this.calls[id] = call;
    this.bodies[id] = body;
    (this.calls[parent]?.calls ?? this.roots).push(call);
    this.log.push({ type: 'call', call });
  }

  private addReturn({ id, value, isThrown = false, isPromise }: EventOf<'return'>): void {
    const call = this.calls[id];
    if (!call) return;
    if (isPromise) call.isAsync = true;
    else call.outcome = { value: decode(value), isThrown, step: this.log.length };
    if (call.kind === 'constructor') this.beingMade.delete(call.receiver);
    if (call.end < Infinity) return;
    call.end = this.log.length;
    this.log.push({ type: isThrown ? 'throw' : 'return', call });
  }
}

function decode(value: JsonValue | undefined): Value {
  if (typeof value !== 'object' || value === null || !('type' in value)) return value;
  const { type, text } = value;
  if (type === 'undefined') return undefined;
  return type === 'symbol' ? Symbol.for(text ?? '') : type === 'bigint' ? BigInt(text ?? 0) : Number(text);
}

/** A `new` belongs to the most derived class. One with no constructor of its own takes its superclass's parameters. */
function constructorOf(classes: readonly LocationId[], catalogue: Catalogue): BodyEntry {
  const made = catalogue.class(classes[0] ?? 0);
  const { file, line } = made.ownConstructor ?? made;
  const { parameters = [], parameterTypes = [] } =
    classes.map((location) => catalogue.class(location).ownConstructor).find((own) => own) ?? {};
  return {
    kind: 'constructor',
    operation: CONSTRUCTOR,
    owner: made.className,
    subject: `${made.className}.${CONSTRUCTOR}`,
    parameters,
    parameterTypes,
    file,
    line,
    isAsync: false,
    superMembers: [],
    calledNames: [],
  };
}

function isSuperCall(caller: BodyEntry, called: BodyEntry, receiver: RunObject | undefined): boolean {
  if (!receiver || !caller.superMembers.includes(called.operation)) return false;
  const lineage: (string | undefined)[] = [receiver.className, ...receiver.ancestors];
  return lineage.indexOf(called.owner) > lineage.indexOf(caller.owner);
}
