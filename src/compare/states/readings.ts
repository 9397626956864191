// One outermost operation may be read as one step, from the state before it to the state after it. Or it may be read as
// the changes on the way, each with any operation that it lay inside as its event. A diagram may mean either.
import { countUpTo, remembered } from '../../model/lists.js';
import { placeOf } from '../../model/place.js';
import { allCalls, type Call, type Run, type StateChange, type StateStep } from '../../model/run.js';
import { TERMINAL } from '../../model/state-diagram.js';
import { isReference } from '../../model/value.js';
import { Lifetimes } from '../claims/lifetimes.js';
import { isChange, isEvent, Machine, type Path, pathsFor, transitionText } from './machine.js';
import { distinctSteps, type ObservedTransition, type Subject } from './subject.js';

/** One outermost operation on one object, in each of the ways that the diagram may mean it. */
export interface Episode {
  readonly run: Run;
  /** Never empty. A guard is false here only if it is false in all of them. */
  readonly readings: readonly (readonly ObservedTransition[])[];
}

/** A change may pass through this many states that have no arrow to them. */
const MOST_PASSED_THROUGH = 8;

export function episodesOf(sightings: Subject['occurrences'], machine: Machine): Episode[] {
  const all = distinctSteps(sightings.flatMap(({ steps }) => steps));
  const known = new Map<string, boolean>();
  const fits = (step: ObservedTransition): boolean =>
    remembered(known, transitionText(step), () => pathsFor(step, machine, all).length > 0);
  const isSound = (steps: readonly ObservedTransition[]): boolean =>
    steps.every((step) => !isChange(step) || fits(step));
  const isNamed = (paths: readonly Path[], operation: string): boolean =>
    paths.some(({ event }) => event !== '' && isEvent(event, operation));
  const taken = new Set(all.flatMap((step) => pathsFor(step, machine, all)));
  const waiting = machine.paths.filter((path) => !taken.has(path));

  return sightings.flatMap(({ run, steps }) => {
    const lifetimes = Lifetimes.of(run);
    return steps.map((whole): Episode => {
      const call = lifetimes.calls[whole.call];
      const inner =
        call && whole.from !== TERMINAL && call.receiver === whole.object ? operationsIn(call, whole, lifetimes) : [];
      const named = inner.filter(({ operation }) => isNamed(machine.paths, operation));
      if (!call || (named.length === 0 && (whole.changes?.length ?? 0) < 2)) return { run, readings: [[whole]] };

      const parts = partsOfStep(whole, call, named, fits);
      // An arrow that no outermost operation takes, and that names one of these, shows that the diagram speaks of them.
      if (!named.some(({ operation }) => isNamed(waiting, operation))) {
        const sound = [[whole], parts].filter(isSound);
        return { run, readings: sound[0] ? sound : [[whole]] };
      }
      if (!fits(whole)) return { run, readings: [parts] };
      return { run, readings: [[whole], isSound(parts) ? parts : parts.filter(fits)] };
    });
  });
}

/** The object's own, and those of the successors that it has on the way. */
function operationsIn(call: Call, { object, successor }: StateStep, lifetimes: Lifetimes): readonly Call[] {
  if (successor === undefined) return lifetimes.receivedDuring(object, call);
  const line = new Set<number | undefined>([object]);
  return allCalls(call.calls)
    .sort((a, b) => a.end - b.end)
    .filter(
      ({ receiver, outcome }) => line.has(receiver) && (!isReference(outcome?.value) || line.add(outcome.value.object)),
    );
}

/** @param named The operations inside the call that the diagram names. */
function partsOfStep(
  whole: ObservedTransition,
  call: Call,
  named: readonly Call[],
  fits: (step: ObservedTransition) => boolean,
): ObservedTransition[] {
  const changes = whole.changes ?? (isChange(whole) ? [{ from: whole.from, to: whole.to, step: call.end }] : []);
  const stepOn = (event: Call, from: string, to: string, since: number): ObservedTransition => ({
    ...whole,
    ...placeOf(event),
    from,
    to,
    event: event.operation,
    call: event.id,
    since: Math.max(since, event.start),
    object: whole.successor === undefined ? whole.object : (event.receiver ?? whole.object),
  });
  const holds = ({ start, end }: Call, { step }: StateChange): boolean => start < step && step <= end;
  /** One for each operation that these changes all lay inside, the innermost first. */
  const stepsFor = (start: number, end: number): ObservedTransition[] => {
    const [first, last] = [changes[start] as StateChange, changes[end] as StateChange];
    const events = [
      ...named.filter((each) => holds(each, first) && holds(each, last)).sort((a, b) => b.start - a.start),
      call,
    ];
    return events.map((event) => ({
      ...stepOn(event, first.from, last.to, changes[start - 1]?.step ?? 0),
      part: start,
    }));
  };

  const steps: ObservedTransition[] = [];
  for (let start = 0; start < changes.length; start++) {
    const ends = changes.slice(start, start + MOST_PASSED_THROUGH).map((_, offset) => start + offset);
    const end = ends.find((each) => stepsFor(start, each).some(fits) || changes[each]?.to === changes[start]?.from);
    steps.push(...(end === undefined ? stepsFor(start, start).slice(0, 1) : stepsFor(start, end).filter(fits)));
    start = end ?? start;
  }
  const stays = named
    .filter((each) => !each.outcome?.isThrown && countBy(each.start) === countBy(each.end))
    .map((each) => {
      const state = changes[countBy(each.start) - 1]?.to ?? whole.from;
      return stepOn(each, state, state, 0);
    });
  return [...steps, ...stays];

  function countBy(step: number): number {
    return countUpTo(changes, step, (change) => change.step);
  }
}
