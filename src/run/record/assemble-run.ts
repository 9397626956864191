import { remembered } from '../../model/lists.js';
import { placeOf } from '../../model/place.js';
import { isPastLimit, type Run, type StateChange, type StateStep } from '../../model/run.js';
import { TERMINAL } from '../../model/state-diagram.js';
import { eventsOf, type JournalEvent, type StateValue } from '../child/events.js';
import type { Catalogue } from '../instrument/catalogue.js';
import { LogAssembler } from './assemble-log.js';
import type { Enums } from './enums.js';

/** The event of a change that a script made by itself, in no call at all. */
const NO_CALL = 'set by the script';

/** Of a run that went past a limit, only so many events are kept. The rest are the same loop again, and slow to compare. */
const EVENTS_BEFORE_A_LIMIT = 20_000;

type Heading = Pick<Run, 'name' | 'view' | 'file' | 'line'>;

/** The run that a segment of the journal tells of. */
export function assembleRun(heading: Heading, all: readonly JournalEvent[], catalogue: Catalogue, enums: Enums): Run {
  const events = eventsOf('failure', all).some(isPastLimit) ? all.slice(0, EVENTS_BEFORE_A_LIMIT) : all;
  const assembled = new LogAssembler(events, catalogue, enums, placeOf(heading));
  const stubs = catalogue.stubsIn(all);
  const failure = stubs.length === 0 ? catalogue.failureIn(all, placeOf(heading)) : undefined;
  const unreadableStates = eventsOf('unreadable', events).map(({ className, message, location, isStub }) => ({
    className,
    message,
    ...(isStub && { isStub }),
    ...(catalogue.place(location) ?? placeOf(heading)),
  }));
  return {
    ...heading,
    objects: assembled.objects,
    log: assembled.log,
    calls: assembled.roots,
    states: stepsIn(events, assembled, enums, heading),
    stubs,
    ...(failure && { failure }),
    ...(unreadableStates.length > 0 && { unreadableStates }),
  };
}

function stepsIn(
  events: readonly JournalEvent[],
  { calls, lineages, readings }: LogAssembler,
  enums: Enums,
  heading: Heading,
): StateStep[] {
  const steps: StateStep[] = [];
  const inner = new Map<number, StateChange[]>();
  let latestCall = 0;
  for (const event of events) {
    if (event.type === 'call') latestCall = event.id;
    if (event.type !== 'state' && event.type !== 'inner-state') continue;
    const { object } = event;
    const nameOf = (state: StateValue): string => enums.ofState(state, lineages[object] ?? []);
    const [from, to] = [event.from === undefined ? TERMINAL : nameOf(event.from), nameOf(event.to)];
    if (event.type === 'inner-state') {
      remembered(inner, object, () => []).push({ from, to, step: readings.get(event) ?? 0 });
      continue;
    }
    const call = calls[event.call ?? -1];
    // An operation that threw and changed nothing has no step, so what it did on the way is still here.
    const changes = inner.get(object)?.filter(({ step }) => call?.receiver === object && step > call.start);
    inner.delete(object);
    steps.push({
      object,
      call: call?.id ?? latestCall,
      from,
      to,
      event: from === TERMINAL || (from === to && !call) ? '' : (call?.operation ?? NO_CALL),
      ...(changes?.[0] && { changes }),
      ...placeOf(call ?? heading),
    });
  }
  return steps;
}
