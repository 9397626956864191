// Marks are laid over a finished picture, so nothing in it moves.
import { LOOKS } from '../../model/annotation-looks.js';
import type { Annotation, Element } from '../../model/element.js';
import { groupBy } from '../../model/lists.js';
import type { Part } from '../../model/parts.js';
import { fontOf, textWidth } from '../engine/text-metrics.js';
import { type Box, boxAround, cornersOf, grown, sharedArea } from '../labels/geometry.js';
import type { Region, Spot } from '../regions/region.js';
import { frameOf, shapesIn, textsAmong } from '../regions/shapes.js';
import { escapeXml, svgTag } from '../xml.js';
import type { Annotated } from './annotate.js';
import { badgeOf } from './key.js';

/** What is laid over a picture. */
export interface Overlay {
  /** The picture's frame, grown to hold every badge. */
  readonly frame: Box;
  readonly annotations: readonly DrawnAnnotation[];
}

export interface DrawnAnnotation {
  readonly part: Part;
  /** The id of its annotation. Agreement has none. */
  readonly callout?: number;
  readonly markup: string;
}

export const ANNOTATION_FONT = fontOf(12, 'bold');
const BADGE = { height: 15, padding: 4, gap: 2 };
const TICK_WIDTH = 9;
/** How many badges may stand in a row at one spot. */
const MOST_IN_A_ROW = 12;

export function overlayOf(svg: string, annotated: Annotated, regions: ReadonlyMap<Element, Region>): Overlay {
  const frame = frameOf(svg);
  const shapes = shapesIn(svg);
  const taken = [...textsAmong(shapes), ...shapes.filter(({ tag }) => tag === 'polygon')].map(({ box }) => box);
  const claim = ({ spots, curve }: Region, width: number): Box => {
    // A badge that moves away from its line seems to belong to something else.
    const box = freestPlace(spots, width, taken, curve ? 1 : MOST_IN_A_ROW);
    taken.push(box);
    return box;
  };
  // A part that the picture hides is annotated on what it lies in.
  const nearestRegion = (part: Part | undefined): Region | undefined =>
    part && (regions.get(part.element) ?? nearestRegion(part.owner));

  const callouts = annotated.callouts.flatMap((callout) => {
    const { id, verdict, parts, additions } = callout;
    const text = badgeOf(callout);
    const bearers = parts.length > 0 ? parts : [...new Set(additions.flatMap(({ anchor }) => anchor ?? []))];
    return bearers.flatMap((part): DrawnAnnotation[] => {
      const region = nearestRegion(part);
      if (!region) return [];
      const lining = parts.includes(part) && regions.has(part.element) ? highlight(region, verdict) : '';
      return [{ part, callout: id, markup: lining + badge(claim(region, badgeWidth(text)), text, verdict) }];
    });
  });
  const ticks = tickedParts(annotated).flatMap((part): DrawnAnnotation[] => {
    const region = regions.get(part.element);
    const beside = region && { ...region, spots: region.spots.filter(({ side }) => side !== 0) };
    return beside ? [{ part, markup: tick(claim(beside, TICK_WIDTH)) }] : [];
  });
  const corners = [frame, ...taken.map((box) => grown(box, { x: 2, y: 2 }))].map((box) => boxAround(cornersOf(box)));
  return { frame: wholePixels(corners), annotations: [...ticks, ...callouts] };
}

/** Agreement is quiet: a box that agrees in everything has one tick, and its members have none. */
function tickedParts({ annotations, callouts }: Annotated): Part[] {
  const annotated = new Set(
    callouts.flatMap(({ parts, additions }) => [...parts, ...additions.map((each) => each.anchor)]),
  );
  const members = groupBy(annotations.keys(), ({ owner }) => (owner?.element.name === undefined ? undefined : owner));
  const agrees = (part: Part): boolean => annotations.get(part)?.verdict === 'both' && !annotated.has(part);
  return (members.get(undefined) ?? []).filter((part) => agrees(part) && (members.get(part) ?? []).every(agrees));
}

function freestPlace(spots: readonly Spot[], width: number, taken: readonly Box[], mostInRow: number): Box {
  let best = { box: { left: 0, top: 0, right: width, bottom: BADGE.height }, overlap: Infinity };
  for (let inRow = 0; inRow < mostInRow; inRow++) {
    for (const { x, y, side } of spots) {
      const left = x + ((side - 1) * width) / 2 + side * inRow * (width + BADGE.gap);
      const box = { left, right: left + width, top: y - BADGE.height / 2, bottom: y + BADGE.height / 2 };
      // Badges on two rows of a class may touch.
      const overlap = taken.reduce((sum, other) => sum + sharedArea(grown(box, { x: 0, y: -1 }), other), 0);
      if (overlap === 0) return box;
      if (overlap < best.overlap) best = { box, overlap };
    }
  }
  return best.box;
}

function wholePixels(boxes: readonly Box[]): Box {
  const most = (side: keyof Box, way: 1 | -1): number =>
    way * Math.ceil(boxes.reduce((far, box) => Math.max(far, way * box[side]), 0)) || 0;
  return { left: most('left', -1), top: most('top', -1), right: most('right', 1), bottom: most('bottom', 1) };
}

/** A difference is washed with colour and outlined. What is not checked has a dotted outline alone. */
function highlight({ boxes, curve }: Region, verdict: Annotation['verdict']): string {
  const { colour } = LOOKS[verdict];
  const isQuiet = verdict === 'unchecked';
  const outline = isQuiet
    ? { fill: 'none', 'stroke-dasharray': '2 3', 'stroke-width': 1 }
    : { fill: colour, 'fill-opacity': 0.1, 'stroke-dasharray': 'none', 'stroke-width': curve ? 0 : 2 };
  const band = { fill: 'none', stroke: colour, 'stroke-width': 7, 'stroke-opacity': isQuiet ? 0.2 : 0.4 };
  const shapes = boxes.map((box) =>
    rectangle(box, { rx: 3, stroke: colour, ...outline } as Record<string, string | number>),
  );
  return (curve ? svgTag('path', { d: curve, ...band }) : '') + shapes.join('');
}

export function badgeWidth(text: string): number {
  return Math.max(BADGE.height, textWidth(text, ANNOTATION_FONT) + 2 * BADGE.padding);
}

export function badge(box: Box, text: string, verdict: Annotation['verdict']): string {
  if (verdict === 'both') return tick({ ...box, left: box.left + 3 });
  const { colour, tint } = LOOKS[verdict];
  const [fill, ink] = verdict === 'unchecked' ? [tint, colour] : [colour, '#FFFFFF'];
  const place = { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 + 4.2, 'text-anchor': 'middle' };
  const label = svgTag(
    'text',
    { ...place, 'font-size': ANNOTATION_FONT.size, 'font-weight': 'bold', fill: ink },
    escapeXml(text),
  );
  return svgTag('g', { class: 'mark-badge' }, rectangle(box, { rx: BADGE.height / 2, fill, stroke: colour }) + label);
}

function tick({ left, top, bottom }: Box): string {
  const d = `M${left.toFixed(1)},${((top + bottom) / 2).toFixed(1)} l3,3 l5,-7`;
  return svgTag('path', { class: 'tick', d, fill: 'none', stroke: LOOKS.both.colour, 'stroke-width': 1.4 });
}

export function rectangle({ left, top, right, bottom }: Box, look: Readonly<Record<string, string | number>>): string {
  return svgTag('rect', { x: left, y: top, width: right - left, height: bottom - top, ...look });
}

/** A picture in another frame, with some markup on top. */
export function withLayer(svg: string, { left, top, right, bottom }: Box, layer: string): string {
  const [width, height] = [right - left, bottom - top];
  const reframed = (root: string): string =>
    root
      .replace(/ viewBox="[^"]*"/, ` viewBox="${left} ${top} ${width} ${height}"`)
      .replace(/ width="[^"]*"/, ` width="${width}"`)
      .replace(/ height="[^"]*"/, ` height="${height}"`);
  return svg.replace(/<svg [^>]*>/, reframed).replace(/(?:<!--[^>]*-->)?<\/svg>\s*$/, () => `${layer}</svg>\n`);
}
