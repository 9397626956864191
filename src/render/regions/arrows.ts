// PlantUML says nothing of which shapes make up a message, but it draws the messages in order, and each in one of a
// few ways. So the picture is spelt as a word, with a letter for each shape, and the messages are found in that.
import type { Message } from '../../model/sequence-diagram.js';
import { bestPairs, lettersOf } from './region.js';
import { boxOfAll, type Shape, textsAmong } from './shapes.js';

const [LEVEL, UPRIGHT, SLANTED, STROKE, ARROWHEAD, RING, TEXT, OTHER] = ['-', '|', '/', 'v', 'A', 'o', 't', '.'];

/** An open head is two short strokes, and so is a cross. Half a head is one. */
const HEAD = `(?:${RING}*(?:${ARROWHEAD}|${STROKE}{1,2}))`;
const SHAFT = `[${SLANTED}${LEVEL}]`;
const TO_ITSELF = `${LEVEL}[${UPRIGHT}]${LEVEL}${HEAD}(?:${HEAD}(?=${TEXT}))?`;
const TO_ANOTHER = `${HEAD}{1,2}${RING}*${SHAFT}`;
const MESSAGE = new RegExp(`(?:${TO_ITSELF}|${TO_ANOTHER})${TEXT}*`, 'g');

/** The ends of the cross that destroys a lifeline are this far apart, and those of any head are closer. */
const CROSS_SIZE = 18;

/** The shapes of each message's arrow and label. If the two do not tally, an arrow is known only by its label. */
export function arrowsOf(shapes: readonly Shape[], messages: readonly Message[]): Map<Message, Shape[]> {
  const found = [...shapes.map(letterFor).join('').matchAll(MESSAGE)];
  const arrows = found.map(({ 0: letters, index }) => withoutCaption(shapes.slice(index, index + letters.length)));
  if (arrows.length === messages.length) return new Map(messages.map((each, index) => [each, arrows[index] ?? []]));
  const labels = new Map(
    arrows.map((arrow) => [
      arrow,
      lettersOf(
        textsAmong(arrow)
          .map(({ text }) => text)
          .join(''),
      ),
    ]),
  );
  return bestPairs(messages, arrows, ({ label }, arrow) =>
    Number(label !== '' && lettersOf(label) === labels.get(arrow)),
  );
}

/** The diagram's caption may be drawn straight after its last arrow. A label starts above its arrow's lowest point. */
function withoutCaption(arrow: readonly Shape[]): Shape[] {
  const { bottom } = boxOfAll(arrow.filter(({ tag }) => tag !== 'text'));
  const end = arrow.findIndex(({ tag, box }) => tag === 'text' && box.top > bottom);
  return arrow.slice(0, end < 0 ? undefined : end);
}

/** Whether it is one of the two strokes of the cross that destroys a lifeline. */
export function isOfCross({ tag, box }: Shape): boolean {
  const sides = [box.right - box.left, box.bottom - box.top];
  return tag === 'line' && sides.every((side) => Math.round(side) === CROSS_SIZE);
}

function letterFor(shape: Shape): string {
  const { tag, box } = shape;
  if (tag === 'text') return TEXT;
  if (tag === 'polygon') return ARROWHEAD;
  if (tag === 'circle' || tag === 'ellipse') return RING;
  if (tag !== 'line' || isOfCross(shape)) return OTHER;
  if (box.top === box.bottom) return LEVEL;
  if (box.left === box.right) return UPRIGHT;
  return box.right - box.left < CROSS_SIZE ? STROKE : SLANTED;
}
