// Finds the elements of a sequence diagram. PlantUML draws those of each kind from top to bottom.
import type { Element } from '../../model/element.js';
import { allMessages, allSteps, type Fragment, type SequenceDiagram } from '../../model/sequence-diagram.js';
import { type Box, contains, grown } from '../labels/geometry.js';
import { arrowsOf, isOfCross } from './arrows.js';
import { bestPairs, boxRegion, lettersOf, type Region, rowRegion, spotsBeside } from './region.js';
import { boxOfAll, type Shape, textsAmong } from './shapes.js';

type Found = [Element, Region];

const AROUND = { x: 2, y: 1 };
const EMPTY_GUARD = { width: 40, height: 14 };

export function regionsOfSequence(shapes: readonly Shape[], diagram: SequenceDiagram): Map<Element, Region> {
  const steps = allSteps(diagram.steps);
  const arrows = arrowsOf(shapes, allMessages(diagram.steps));
  const fragments = steps.filter((step) => step.kind === 'fragment');
  const crosses = shapes.filter(isOfCross).filter((_, index) => index % 2 === 0);
  const refs = shapes.filter(
    (_, index) => startsRun(shapes, index, 'rect', 'path') && shapes[index + 2]?.text === 'ref',
  );
  const whole = (kind: string, found: readonly Shape[]): Found[] =>
    inOrder(
      steps.filter((step) => step.kind === kind),
      found,
    ).map(([step, { box }]) => [step, boxRegion(box)]);
  return new Map([
    ...headRegions(shapes, diagram, new Set([...arrows.values()].flat())),
    ...[...arrows].map(([message, arrow]): Found => [message, arrowRegion(arrow)]),
    ...inOrder(fragments, frameStarts(shapes)).flatMap(([fragment, start]) => branchRegions(fragment, start, shapes)),
    ...whole('destroy', crosses),
    ...whole('ref', refs),
  ]);
}

/** Nothing is paired unless the two tally, since an annotation in the wrong place is worse than none. */
function inOrder<Item, Drawn>(items: readonly Item[], drawn: readonly Drawn[]): [Item, Drawn][] {
  return items.length === drawn.length ? items.map((item, index) => [item, drawn[index] as Drawn]) : [];
}

function startsRun(shapes: readonly Shape[], index: number, ...tags: readonly string[]): boolean {
  return tags.every((tag, offset) => shapes[index + offset]?.tag === tag);
}

/** The texts that are drawn next after a shape. */
function textsAfter(shapes: readonly Shape[], index: number): Shape[] {
  let end = index + 1;
  while (shapes[end]?.tag === 'text') end++;
  return textsAmong(shapes.slice(index + 1, end));
}

function headRegions(shapes: readonly Shape[], diagram: SequenceDiagram, ofArrows: ReadonlySet<Shape>): Found[] {
  const heads = shapes.flatMap((shape, index) => {
    const texts =
      shape.tag === 'text' ? [shape] : textsAfter(shapes, index).filter(({ box }) => contains(shape.box, box));
    const letters = lettersOf(texts.map(({ text }) => text).join(''));
    return letters && !ofArrows.has(shape) ? [{ shape, letters }] : [];
  });
  const paired = bestPairs(diagram.lifelines, heads, ({ label }, { shape, letters }) =>
    lettersOf(label) !== letters ? 0 : shape.tag === 'rect' ? 2 : 1,
  );
  return [...paired].map(([lifeline, { shape }]) => [lifeline, boxRegion(shape.box)]);
}

function arrowRegion(arrow: readonly Shape[]): Region {
  const texts = textsAmong(arrow);
  const box = grown(boxOfAll(arrow), AROUND);
  const label = texts.length > 0 ? boxOfAll(texts) : box;
  const y = (label.top + label.bottom) / 2 - 2;
  return { boxes: [box], spots: [...spotsBeside(label, y), ...spotsBeside(grown(box, { x: 5, y: 0 }), y)] };
}

/** A fragment is its tab and then its frame, which share their top left corner. */
function frameStarts(shapes: readonly Shape[]): number[] {
  return shapes.flatMap(({ box }, index) => {
    const frame = shapes[index + 1]?.box;
    return startsRun(shapes, index, 'path', 'rect') && frame?.left === box.left && frame.top === box.top ? [index] : [];
  });
}

/** A fragment's region is its tab, and a branch's is its guard. Each later branch starts at a line across the frame. */
function branchRegions(fragment: Fragment, start: number, shapes: readonly Shape[]): Found[] {
  const [tab, frame] = [shapes[start], shapes[start + 1]];
  if (!tab || !frame) return [];
  const spansFrame = ({ left, right, top, bottom }: Box): boolean =>
    Math.abs(left - frame.box.left) + Math.abs(right - frame.box.right) < 1 &&
    top > frame.box.top &&
    bottom < frame.box.bottom;
  const rules = shapes.flatMap(({ tag, box }, index) => (tag === 'line' && spansFrame(box) ? [index] : []));
  const guardUnder = (index: number): Box => {
    const { left, top } = shapes[index]?.box ?? frame.box;
    const room = { left, top, right: left + EMPTY_GUARD.width, bottom: top + EMPTY_GUARD.height };
    return boxOfAll([{ box: room }, ...textsAfter(shapes, index)]);
  };
  const guards = [boxOfAll([tab, ...textsAfter(shapes, start + 1)]), ...rules.map(guardUnder)];
  return [
    [fragment, rowRegion(tab.box)],
    ...inOrder(fragment.branches, guards).map(([branch, box]): Found => [branch, rowRegion(box)]),
  ];
}
