import { groupBy, reachableFrom } from '../../model/lists.js';
import { EDGE, type Message } from '../../model/sequence-diagram.js';
import { lifelinesOf, type Timeline } from '../design/timeline.js';
import { objection, type Rule } from '../rule.js';

export const mixedScenarios: Rule = {
  name: 'mixed-scenarios',
  severity: 'warning',
  why: 'One diagram tells one story, and lifelines that never exchange a message belong to different stories.',
  check: ({ sequences }) =>
    sequences.flatMap((timeline) => {
      const openings = openingsOf(timeline);
      const [first, second] = openings;
      if (!first || !second) return [];
      const pair = ({ from, to }: Message): string => `${timeline.nameOf(from)} and ${timeline.nameOf(to)}`;
      const message = `This diagram holds ${openings.length} separate scenarios: no message links ${pair(second)} with ${pair(first)}.`;
      const fix = 'Give each scenario a diagram and a title of its own, or draw the message that joins them.';
      return objection(second, timeline.diagram.title ?? pair(second), message, fix);
    }),
};

/** The first message of each group of lifelines that talk among themselves. A `ref` joins those that it covers. */
function openingsOf({ moments, messages }: Timeline): Message[] {
  const exchanges = messages
    .map(({ step }) => step)
    .filter(({ from, to }) => from !== to && ![from, to].includes(EDGE));
  const references = moments.map(({ step }) => step).filter(({ kind }) => kind === 'ref');
  const links = [...exchanges, ...references].map(lifelinesOf).flatMap(([one = '', ...others]) =>
    others.flatMap((other) => [
      { from: one, to: other },
      { from: other, to: one },
    ]),
  );
  const linksFrom = groupBy(links, ({ from }) => from);
  const seen = new Set<string>();
  const openings: Message[] = [];
  for (const message of exchanges) {
    if (seen.has(message.from)) continue;
    openings.push(message);
    const group = reachableFrom([message.from], (id) => (linksFrom.get(id) ?? []).map(({ to }) => to));
    for (const id of group) seen.add(id);
  }
  return openings;
}
