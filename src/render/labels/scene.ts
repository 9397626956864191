import type { SvgElement } from '../engine/svg-element.js';
import { textWidth } from '../engine/text-metrics.js';
import { boxAround, cornersOf, pointsIn, segmentsOf, type Box, type Segment } from './geometry.js';

/** Text on a link that moves as one piece. */
export interface Label {
  readonly parts: readonly SvgElement[];
  readonly box: Box;
  /** The line that it belongs to. */
  readonly line: readonly Segment[];
}

/** A picture of boxes and links, as shapes. */
export interface Scene {
  readonly frame: Box;
  /** Boxes, arrowheads, and text that stays where it is. */
  readonly solids: readonly Box[];
  readonly lines: readonly (readonly Segment[])[];
  readonly labels: readonly Label[];
}

/** How far letters usually reach from their baseline, in ems. */
const LETTERS = { above: 0.75, below: 0.2 };
const LINE_SPACING = { least: 0.9, most: 1.4 };
const READING_ARROW = { size: 11, corners: 4 };

export function sceneOf(picture: SvgElement): Scene {
  const elements = picture.descendants();
  const links = elements.filter((element) => element.attributes.get('class') === 'link');
  const lines = links.map(lineOf);
  const labels = links.flatMap((link, index) => labelsOf(link, lines[index] ?? []));
  const movable = new Set(labels.flatMap(({ parts }) => parts));
  const solids = elements.filter((element) => !movable.has(element)).flatMap((element) => boxOf(element) ?? []);
  return { frame: boxAround(pointsIn(picture.attributes.get('viewBox'))), solids, lines, labels };
}

function lineOf({ children }: SvgElement): Segment[] {
  return segmentsOf(pointsIn(children.find(({ tagName }) => tagName === 'path')?.attributes.get('d')));
}

function labelsOf({ children }: SvgElement, line: readonly Segment[]): Label[] {
  // A link with more on it, such as a note or an icon, is left as it is.
  if (children.filter(({ tagName }) => tagName !== 'text' && tagName !== 'polygon').length > 1) return [];
  const labels: SvgElement[][] = [];
  for (const part of children.filter((child) => child.tagName === 'text' || isReadingArrow(child))) {
    const last = labels.at(-1);
    if (last && continues(last, part)) last.push(part);
    else labels.push([part]);
  }
  return labels.map((parts) => ({ parts, line, box: boxOfAll(parts) }));
}

/** Whether a part goes on from a label: after its arrow, along its last line, or on a line just under it. */
function continues(label: readonly SvgElement[], part: SvgElement): boolean {
  const last = label.at(-1);
  if (!last || part.tagName !== 'text') return false;
  if (last.tagName !== 'text') return true;
  const [before, after] = [boxOfAll(label), boxOfAll([part])];
  const drop = (part.number('y') - last.number('y')) / last.number('font-size');
  if (Math.abs(drop) < LETTERS.below) return Math.abs(after.left - boxOfAll([last]).right) < 0.1;
  const isBeneath = after.left < before.right && before.left < after.right;
  return isBeneath && drop > LINE_SPACING.least && drop < LINE_SPACING.most;
}

/** The small triangle that says which way to read a label. */
function isReadingArrow(element: SvgElement): boolean {
  const corners = pointsIn(element.attributes.get('points'));
  const { left, top, right, bottom } = boxAround(corners);
  return corners.length === READING_ARROW.corners && Math.max(right - left, bottom - top) <= READING_ARROW.size;
}

function boxOfAll(parts: readonly SvgElement[]): Box {
  return boxAround(parts.flatMap((part) => boxOf(part) ?? []).flatMap(cornersOf));
}

function boxOf(element: SvgElement): Box | undefined {
  const [x, y, size] = [element.number('x'), element.number('y'), element.number('font-size')];
  switch (element.tagName) {
    case 'rect':
      return { left: x, top: y, right: x + element.number('width'), bottom: y + element.number('height') };
    case 'polygon':
      return boxAround(pointsIn(element.attributes.get('points')));
    case 'text': {
      const right = x + textWidth(element.textContent, element.font());
      return { left: x, top: y - size * LETTERS.above, right, bottom: y + size * LETTERS.below };
    }
    default:
      return undefined;
  }
}
