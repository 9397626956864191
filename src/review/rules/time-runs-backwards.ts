import { groupsOf } from '../../model/lists.js';
import type { Message } from '../../model/sequence-diagram.js';
import { alwaysPrecedes, areAlternatives, areParallel, type Moment, type Timeline } from '../design/timeline.js';
import { objection, type Rule } from '../rule.js';

export const timeRunsBackwards: Rule = {
  name: 'time-runs-backwards',
  severity: 'error',
  why: 'Time runs down the page, so an answer cannot stand above its question.',
  check: ({ sequences }) =>
    sequences.flatMap((timeline) =>
      conversationsOf(timeline).flatMap((conversation) => {
        const position = firstUncalledFor(conversation);
        const reply = conversation[position];
        if (!reply) return [];
        const call = unansweredCalls(conversation.slice(position)).find(
          (later) => !areAlternatives(reply, later) && !areParallel(reply, later),
        )?.step;
        if (!call || isPrompt(position, call, timeline)) return [];
        const [caller, receiver] = [timeline.nameOf(call.from), timeline.nameOf(call.to)];
        const message = `${receiver} replies to ${caller} before it is called, on line ${call.line}.`;
        const fix = 'Move the reply below its call. If it is no reply, draw it with a solid line.';
        return objection(reply.step, reply.step.label || receiver, message, fix);
      }),
    ),
};

/** For each caller and receiver, the calls one way and the replies the other. */
function conversationsOf({ messages }: Timeline): Moment<Message>[][] {
  const exchanges = messages.filter(({ step }) => step.from !== step.to);
  return groupsOf(exchanges, ({ step: { kind, from, to } }) =>
    kind === 'reply' ? `${to}\n${from}` : `${from}\n${to}`,
  );
}

/** The position of the first reply for which no call is waiting, or -1. One call may have a reply in each branch. */
function firstUncalledFor(conversation: readonly Moment<Message>[]): number {
  let waiting = 0;
  for (const [position, moment] of conversation.entries()) {
    const previous = conversation[position - 1];
    if (moment.step.kind !== 'reply') waiting++;
    else if (waiting > 0) waiting--;
    else if (!previous || alwaysPrecedes(previous, moment)) return position;
  }
  return -1;
}

/** A dashed arrow is early only if some later call is left for it to answer. */
function unansweredCalls(conversation: readonly Moment<Message>[]): Moment<Message>[] {
  const waiting: Moment<Message>[] = [];
  for (const moment of conversation) {
    if (moment.step.kind === 'reply') waiting.pop();
    else waiting.push(moment);
  }
  return waiting;
}

/** A program may tell a person several things in a row, or speak first and be answered in words. */
function isPrompt(position: number, { from, label }: Message, timeline: Timeline): boolean {
  return timeline.lifeline(from)?.isActor === true && (position > 0 || !label.includes('('));
}
