import { CONSTRUCTOR } from '../../model/class-diagram.js';
import type { Call, Run } from '../../model/run.js';
import { lettersOf } from '../words/split.js';
import { alwaysPrecedes, type Moment, type Timeline } from './timeline.js';

/** A field may answer a question, so a run need not show one. Nor is being asked a sign of life. */
export const QUESTION = /^(?:get|is|has)\p{Lu}/u;

/** A drawn message, as a run would show it. The classes are names without case or spaces. */
export interface Cue {
  readonly lifeline: string;
  readonly operation: string;
  readonly receiver: string;
  /** Absent when any caller will do. */
  readonly sender?: string;
}

/** One playing of a script in a run: the object that stood on the lifeline, and the id of the last call. */
export interface Performance {
  readonly object: number;
  readonly end: number;
}

/** The calls that every path through a diagram makes before it comes to a moment. */
export function scriptUpTo(moment: Moment, { messages, lifeline }: Timeline): Cue[] {
  const classOn = (id: string): string | undefined => {
    const { isActor, className } = lifeline(id) ?? {};
    return className && !isActor ? lettersOf(className) : undefined;
  };
  return messages
    .filter((earlier) => earlier.step.kind !== 'reply' && alwaysPrecedes(earlier, moment))
    .flatMap(({ step }) => {
      const receiver = classOn(step.to);
      const operation = step.kind === 'create' ? CONSTRUCTOR : step.operation;
      if (!receiver || !operation || QUESTION.test(operation)) return [];
      return { lifeline: step.to, operation, receiver, sender: classOn(step.from) };
    });
}

/** Tells whether a call is the one that a cue asks for, made while an object of the sender's class is at work. */
export function cueTest(run: Run, calls: readonly Call[]): (call: Call, cue: Cue) => boolean {
  const callers = new Map(calls.flatMap((outer) => outer.calls.map((inner) => [inner, outer] as const)));
  const classes = run.objects.map(({ className, ancestors }) => [className, ...ancestors].map(lettersOf));
  const isOn = (call: Call, className: string): boolean => classes[call.receiver ?? -1]?.includes(className) ?? false;
  return (call, { operation, receiver, sender }) => {
    if ((call.kind === 'constructor' ? CONSTRUCTOR : call.operation) !== operation || !isOn(call, receiver)) {
      return false;
    }
    let caller = callers.get(call);
    while (sender && caller && !isOn(caller, sender)) caller = callers.get(caller);
    return !sender || caller !== undefined;
  };
}

/** Each time that the script's calls are made in order. The object is the one that last played the lifeline's part. */
export function performances(
  script: readonly Cue[],
  id: string,
  calls: readonly Call[],
  meets: (call: Call, cue: Cue) => boolean,
): Performance[] {
  const part = script.findLast(({ lifeline }) => lifeline === id);
  const found: Performance[] = [];
  let position = 0;
  let object: number | undefined;
  for (const call of calls) {
    if (part && meets(call, part)) object = call.receiver;
    const cue = script[position];
    if (!cue || !meets(call, cue)) continue;
    position++;
    if (position < script.length) continue;
    if (object !== undefined) found.push({ object, end: lastIdWithin(call) });
    // The opening call may be a long one, in which the rest is played many times.
    position = script.length > 1 ? 1 : 0;
  }
  return found;
}

export function lastIdWithin(call: Call): number {
  let last = call;
  for (let inner = last.calls.at(-1); inner; inner = last.calls.at(-1)) last = inner;
  return last.id;
}
