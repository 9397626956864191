// PlantUML says nothing of which shapes make up a message, but it draws the messages in order, and each in one of a
// few ways. So the picture is spelt as a word, with a letter for each shape, and the messages are found in that.
import { allMessages, type Message, type SequenceDiagram } from '../model/sequence-diagram.js';

const TOKEN = /<text[^>]*>[^<]*<\/text>|<[^>]*>/g;

const [LEVEL, UPRIGHT, SLANTED, ARROWHEAD, TEXT, OTHER] = ['-', '|', '/', 'A', 't', '.'];

/** An open head is two slanted strokes, and so is the cross of a thrown error. */
const HEAD = `(?:${ARROWHEAD}|${SLANTED}{2})`;
const TO_ITSELF = `${LEVEL}[${UPRIGHT}]${LEVEL}${HEAD}`;
const TO_ANOTHER = `${HEAD}[${LEVEL}${SLANTED}]`;
const MESSAGE = new RegExp(`(?:${TO_ITSELF}|${TO_ANOTHER})${TEXT}*`, 'g');

/** The ends of the cross that destroys a lifeline are this far apart, and those of any head are closer. */
const CROSS_SIZE = 18;

/**
 * Puts the arrow and label of each message into a group of their own, in a picture of a written diagram. The group
 * has `data-message="<n>"`, counted from 0, and for a recorded call `data-call="<id>"` or `data-reply="<id>"`.
 * A picture whose arrows do not tally with the messages comes back as it is, since a wrong hook is worse than none.
 */
export function withMessageHooks(svg: string, diagram: SequenceDiagram): string {
  const messages = allMessages(diagram.steps);
  const tokens: string[] = svg.match(TOKEN) ?? [];
  const arrows = [...tokens.map(letterFor).join('').matchAll(MESSAGE)];
  if (arrows.length !== messages.length) return svg;
  const openings = new Map(messages.map((message, number) => [arrows[number]?.index, groupFor(message, number)]));
  const closings = new Set(arrows.map((arrow) => arrow.index + arrow[0].length - 1));
  let index = -1;
  return svg.replace(TOKEN, (token) => (openings.get(++index) ?? '') + token + (closings.has(index) ? '</g>' : ''));
}

function groupFor({ kind, call }: Message, number: number): string {
  const hook = call === undefined ? '' : ` data-${kind === 'reply' ? 'reply' : 'call'}="${call}"`;
  return `<g class="message" data-message="${number}"${hook}>`;
}

function letterFor(token: string): string {
  if (token.startsWith('<text')) return TEXT;
  if (token.startsWith('<polygon')) return ARROWHEAD;
  if (!token.startsWith('<line ')) return OTHER;
  const coordinate = (name: string): number => Number(new RegExp(` ${name}="([^"]*)"`).exec(token)?.[1]);
  const width = Math.abs(coordinate('x2') - coordinate('x1'));
  const height = Math.abs(coordinate('y2') - coordinate('y1'));
  if (height === 0) return LEVEL;
  if (width === 0) return UPRIGHT;
  return Math.round(height) === CROSS_SIZE ? OTHER : SLANTED;
}
