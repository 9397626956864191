import { allMessages, type Message, type SequenceDiagram } from '../model/sequence-diagram.js';
import { arrowsOf } from './regions/arrows.js';
import { shapesIn } from './regions/shapes.js';

/**
 * Puts the arrow and label of each message into a group of their own. The group has `data-message="<n>"`, counted
 * from 0, and for a recorded call `data-call="<id>"` or `data-reply="<id>"`.
 */
export function withMessageHooks(svg: string, diagram: SequenceDiagram): string {
  const messages = allMessages(diagram.steps);
  const groups = [...arrowsOf(shapesIn(svg), messages)]
    .map(([message, shapes]) => ({ message, start: shapes[0]?.start, end: shapes.at(-1)?.end }))
    .sort((one, other) => (one.start ?? 0) - (other.start ?? 0));
  const pieces = groups.map(
    ({ message, start, end }, index) =>
      `${svg.slice(groups[index - 1]?.end, start)}${groupFor(message, messages.indexOf(message))}${svg.slice(start, end)}</g>`,
  );
  return pieces.join('') + svg.slice(groups.at(-1)?.end);
}

function groupFor({ kind, call }: Message, number: number): string {
  const hook = call === undefined ? '' : ` data-${kind === 'reply' ? 'reply' : 'call'}="${call}"`;
  return `<g class="message" data-message="${number}"${hook}>`;
}
