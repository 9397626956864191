import type { Message } from '../../model/sequence-diagram.js';
import { areAlternatives, type Moment, type Timeline } from '../design/timeline.js';
import { groupBy } from '../grouping.js';
import { objection, type Rule } from '../rule.js';

export const timeRunsBackwards: Rule = {
  name: 'time-runs-backwards',
  severity: 'error',
  why: 'Time runs down the page, so an answer cannot stand above its question.',
  check: ({ sequences }) =>
    sequences.flatMap((timeline) =>
      conversationsOf(timeline).flatMap((conversation) => {
        const [reply, ...rest] = conversation;
        if (reply?.step.kind !== 'reply') return [];
        const call = unansweredCalls(rest).find((moment) => !areAlternatives(reply, moment))?.step;
        if (!call || isAnswerToPrompt(call, timeline)) return [];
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
  const byPair = groupBy(exchanges, ({ step: { kind, from, to } }) =>
    kind === 'reply' ? `${to}\n${from}` : `${from}\n${to}`,
  );
  return [...byPair.values()];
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

/** A program may speak first to a person, who then answers in words. */
function isAnswerToPrompt({ from, label }: Message, timeline: Timeline): boolean {
  return timeline.lifeline(from)?.isActor === true && !label.includes('(');
}
