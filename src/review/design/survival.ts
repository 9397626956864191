import { allCalls, type Call, type Run } from '../../model/run.js';
import { cueTest, lastIdWithin, performances, QUESTION, scriptUpTo } from './script.js';
import type { Moment, Timeline } from './timeline.js';

/** A call that reached an object after it should have ended. */
export interface SignOfLife {
  readonly run: Run;
  readonly call: Call;
}

/**
 * Proof that the object on a lifeline outlives its X: a run plays the scenario up to the X, and then calls the object
 * again. Against that stands any run that starts the scenario anew without the object. A run that merely stops proves nothing.
 */
export function signOfLife(
  timeline: Timeline,
  id: string,
  cross: Moment,
  runs: readonly Run[],
): SignOfLife | undefined {
  const script = runs.length > 0 ? scriptUpTo(cross, timeline) : [];
  const [opening] = script;
  if (!opening) return undefined;
  let sign: SignOfLife | undefined;
  for (const run of runs) {
    const calls = allCalls(run.calls);
    const meets = cueTest(run, calls);
    const lastCommands = lastCommandsOf(calls);
    const lastOpening = calls.findLast((call) => meets(call, opening))?.id ?? -1;
    // It may take several playings to destroy an object, so only its last one counts.
    const ends = new Map(performances(script, id, calls, meets).map(({ object, end }) => [object, end]));
    for (const [object, end] of ends) {
      const call = lastCommands.get(object);
      if (call && call.id > end) sign ??= { run, call };
      else if (lastOpening > end) return undefined;
    }
  }
  return sign;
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
