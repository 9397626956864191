import { closest } from 'fastest-levenshtein';
import { InputError } from '../../model/input-error.js';
import { allCalls, type Call, isA, type Run, type View } from '../../model/run.js';
import { counted } from '../../model/words.js';
import { stopRemark } from '../stop-remark.js';

/** The calls that a view starts from: those that it names, or else all those at the top of the run. */
export function startingCalls(run: Run, { calls: ids, from, occurrence = 1 }: View): readonly Call[] {
  if (ids) return outermostOf(ids, run);
  if (from === undefined) return run.calls;
  const matches = allCalls(run.calls).filter((call) => !call.isSuper && isCallOf(from, call, run));
  const call = matches[occurrence - 1];
  if (call) return [call];
  if (matches.length === 0) throw neverCalled(from, run);
  const message = `${from} was called ${counted(matches.length, 'time')}, so there is no occurrence ${occurrence}.`;
  throw new InputError(withStop(message, run), `Choose an occurrence from 1 to ${matches.length}.`, run);
}

/** The calls with these ids that lie inside no other of them. */
function outermostOf(ids: readonly number[], run: Run): Call[] {
  const named = allCalls(run.calls).filter(({ id }) => ids.includes(id));
  const inner = new Set(named.flatMap((call) => allCalls(call.calls)));
  return named.filter((call) => !inner.has(call));
}

/** Whether the name fits the call. It may be `Class.operation`, or an operation's or a function's name alone. */
export function isCallOf(name: string, { operation, receiver }: Call, run: Run): boolean {
  if (name === operation) return true;
  const object = run.objects[receiver ?? -1];
  return object !== undefined && name.endsWith(`.${operation}`) && isA(object, name.slice(0, -operation.length - 1));
}

function neverCalled(from: string, run: Run): InputError {
  const names = new Set(
    allCalls(run.calls).map(({ owner, operation }) => (owner ? `${owner}.${operation}` : operation)),
  );
  const nearest = names.size > 0 ? `, or start from a call that it makes, such as ${closest(from, [...names])}` : '';
  return new InputError(
    withStop(`${from} was never called in "${run.name}".`, run),
    `Make the script call it${nearest}.`,
    run,
  );
}

function withStop(message: string, run: Run): string {
  return [message, stopRemark(run) ?? []].flat().join(' ');
}
