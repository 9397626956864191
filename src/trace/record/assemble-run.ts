import { placeOf } from '../../model/place.js';
import type { Call, Run, RunObject, StateStep } from '../../model/run.js';
import { TERMINAL } from '../../model/state-diagram.js';
import { eventsOf, type JournalEvent } from '../child/events.js';
import type { Catalogue } from '../instrument/catalogue.js';
import { faultIn } from '../sandbox.js';
import { assembleCalls } from './assemble-calls.js';
import type { EnumNames } from './enum-names.js';

/** The event of a change that a script made by itself, in no call at all. */
const NO_CALL = 'set by the script';

type Heading = Pick<Run, 'name' | 'view' | 'file' | 'line'>;

/** The run that a stretch of the journal tells of. */
export function assembleRun(
  heading: Heading,
  events: readonly JournalEvent[],
  catalogue: Catalogue,
  enumNames: EnumNames,
): Run {
  const objects = objectsIn(events, catalogue, heading);
  const { roots, byId } = assembleCalls(events, objects, catalogue, enumNames);
  const stubs = catalogue.stubs(eventsOf('stub', events).map(({ body }) => body));
  const fault = stubs.length === 0 ? faultIn(events, catalogue, placeOf(heading)) : undefined;
  const unreadableStates = eventsOf('unreadable', events).map(({ className, message, spot, isStub }) => ({
    className,
    message,
    ...(isStub && { isStub }),
    ...(catalogue.place(spot) ?? placeOf(heading)),
  }));
  return {
    ...heading,
    objects,
    calls: roots,
    states: stepsIn(events, byId, enumNames, heading),
    stubs,
    ...(fault && { fault }),
    ...(unreadableStates.length > 0 && { unreadableStates }),
  };
}

function objectsIn(events: readonly JournalEvent[], catalogue: Catalogue, heading: Heading): RunObject[] {
  const names = new Map(eventsOf('name', events).map(({ object, name }) => [object, name]));
  return eventsOf('object', events).map(({ id, className, ancestors, classes, isClass }) => ({
    id,
    className,
    ancestors,
    ...(isClass && { isClass }),
    ...(names.has(id) && { name: names.get(id) }),
    declared: catalogue.place(classes[0] ?? 0) ?? placeOf(heading),
  }));
}

function stepsIn(
  events: readonly JournalEvent[],
  calls: ReadonlyMap<number, Call>,
  enumNames: EnumNames,
  heading: Heading,
): StateStep[] {
  const objects = eventsOf('object', events);
  const steps: StateStep[] = [];
  let latestCall = 0;
  for (const event of events) {
    if (event.type === 'call') latestCall = event.id;
    if (event.type !== 'state') continue;
    const { object, from, to } = event;
    const classes = objects[object]?.classes ?? [];
    const call = event.call === undefined ? undefined : calls.get(event.call);
    steps.push({
      object,
      call: call?.id ?? latestCall,
      from: from === undefined ? TERMINAL : enumNames.ofState(from, classes),
      to: enumNames.ofState(to, classes),
      event: from === undefined ? '' : (call?.operation ?? NO_CALL),
      ...placeOf(call ?? heading),
    });
  }
  return steps;
}
