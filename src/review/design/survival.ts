import { allCalls, type Call, type Run } from '../../model/run.js';
import { CONSTRUCTOR } from '../../model/class-diagram.js';
import { lettersOf } from '../words/split.js';
import { alwaysPrecedes, type Moment, type Timeline } from './timeline.js';

/** Asking an object whether it is gone is how others learn of its end, so a question is no sign of life. */
const QUESTION = /^(?:get|is|has)\p{Lu}/u;

/** A drawn message, as a run would show it. */
interface Expected {
  readonly lifeline: string;
  readonly className: string;
  readonly operation: string;
}

/** A call that reached an object after it should have ended. */
export interface SignOfLife {
  readonly run: Run;
  readonly call: Call;
}

/**
 * Proof that the object on a lifeline outlives its X: the runs play the scenario up to the X, and each time that
 * they do, the object is called again. One performance after which it falls silent bears the X out.
 */
export function signOfLife(
  timeline: Timeline,
  id: string,
  cross: Moment,
  runs: readonly Run[],
): SignOfLife | undefined {
  if (runs.length === 0) return undefined;
  const script = scriptUpTo(cross, timeline);
  const outcomes = runs.flatMap((run) => {
    const calls = allCalls(run.calls);
    const lastCommands = lastCommandsOf(calls);
    return performances(script, id, run, calls).map(({ object, end }) => {
      const call = lastCommands.get(object);
      return call && call.id > end ? { run, call } : undefined;
    });
  });
  return outcomes.includes(undefined) ? undefined : outcomes[0];
}

function scriptUpTo(cross: Moment, timeline: Timeline): Expected[] {
  return timeline.messages
    .filter((moment) => alwaysPrecedes(moment, cross))
    .flatMap(({ step }) => {
      const receiver = timeline.lifeline(step.to);
      const operation = step.kind === 'create' ? CONSTRUCTOR : step.operation;
      if (step.kind === 'reply' || !operation || QUESTION.test(operation) || !receiver || receiver.isActor) return [];
      return { lifeline: step.to, className: lettersOf(receiver.className), operation };
    });
}

/** Each time that a run makes the script's calls in order: which object stood on the lifeline, and the last call's id. */
function performances(
  script: readonly Expected[],
  id: string,
  run: Run,
  calls: readonly Call[],
): { object: number; end: number }[] {
  const found: { object: number; end: number }[] = [];
  let position = 0;
  let object: number | undefined;
  for (const call of calls) {
    const expected = script[position];
    if (!expected || !meets(call, expected, run)) continue;
    if (expected.lifeline === id) object = call.receiver;
    position = (position + 1) % script.length;
    if (position === 0 && object !== undefined) found.push({ object, end: lastIdWithin(call) });
  }
  return found;
}

function meets(call: Call, expected: Expected, run: Run): boolean {
  const operation = call.kind === 'constructor' ? CONSTRUCTOR : call.operation;
  const receiver = run.objects[call.receiver ?? -1];
  if (!receiver || operation !== expected.operation) return false;
  return [receiver.className, ...receiver.ancestors].some((name) => lettersOf(name) === expected.className);
}

/** For each object, the last call in which another told it to do something. */
function lastCommandsOf(calls: readonly Call[]): Map<number, Call> {
  const last = new Map<number, Call>();
  const busyUntil = new Map<number, number>();
  for (const call of calls) {
    if (call.receiver === undefined || call.id <= (busyUntil.get(call.receiver) ?? -1)) continue;
    busyUntil.set(call.receiver, lastIdWithin(call));
    if (call.kind !== 'getter' && !QUESTION.test(call.operation)) last.set(call.receiver, call);
  }
  return last;
}

function lastIdWithin(call: Call): number {
  let last = call;
  for (let inner = last.calls.at(-1); inner; inner = last.calls.at(-1)) last = inner;
  return last.id;
}
