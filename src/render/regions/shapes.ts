// Reads back an SVG that standalone-svg.ts wrote. Its attributes are all quoted and its text escaped, so tags are plain.
import { groupsOf } from '../../model/lists.js';
import { type Box, boxAround, cornersOf, moved, pointsIn } from '../labels/geometry.js';
import { unescapeXml } from '../xml.js';

/** One element of a picture. */
export interface Shape {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly text: string;
  /** Empty for a group. */
  readonly box: Box;
  /** The innermost group that it lies in. */
  readonly group?: Shape;
  /** Where it starts and ends in the SVG's text. */
  readonly start: number;
  readonly end: number;
}

/** Texts that stand on one line. */
export interface Row {
  readonly text: string;
  readonly box: Box;
}

const TAG = /<(?<tag>\w+)(?<attributes>[^>]*)>(?:(?<text>[^<]*)<\/text>)?|<\/g>/g;
const ATTRIBUTE = /([\w:-]+)="([^"]*)"/g;
/** An arc's radii and flags, which come before the point that it ends at. */
const ARC_SETTINGS = /A[\d.]+,[\d.]+ \d+ [01] [01]/g;
/** How far letters reach from their baseline, in ems. */
const LETTERS = { above: 0.85, below: 0.25 };

export function shapesIn(svg: string): Shape[] {
  const shapes: Shape[] = [];
  const open: Shape[] = [];
  for (const { 0: markup, index: start, groups = {} } of svg.matchAll(TAG)) {
    const { tag, text = '' } = groups;
    if (tag === undefined) {
      open.pop();
      continue;
    }
    const pairs = [...(groups.attributes ?? '').matchAll(ATTRIBUTE)];
    const attributes = Object.fromEntries(pairs.map(([, name = '', value = '']) => [name, unescapeXml(value)]));
    const [shift = { x: 0, y: 0 }] = pointsIn(/^translate\(.*/.exec(attributes.transform ?? '')?.[0].slice(9));
    const box = moved(boxOf(tag, attributes), shift);
    const end = start + markup.length;
    const shape = { tag, attributes, text: unescapeXml(text), box, group: open.at(-1), start, end };
    shapes.push(shape);
    if (tag === 'g' && !markup.endsWith('/>')) open.push(shape);
  }
  return shapes;
}

/** The part of the plane that a picture shows. */
export function frameOf(svg: string): Box {
  const [left = 0, top = 0, width = 0, height = 0] = / viewBox="([^"]*)"/.exec(svg)?.[1]?.split(' ').map(Number) ?? [];
  return { left, top, right: left + width, bottom: top + height };
}

/** In the picture's own units. A picture with no text has none. */
export function smallestTextIn(svg: string): number | undefined {
  const sizes = new Set([...svg.matchAll(/<text [^>]*font-size="([\d.]+)/g)].map(([, size]) => Number(size)));
  sizes.delete(0);
  return sizes.size > 0 ? Math.min(...sizes) : undefined;
}

export function boxOfAll(shapes: readonly { readonly box: Box }[]): Box {
  return boxAround(shapes.flatMap(({ box }) => cornersOf(box)));
}

/** Centred text is the letter in a class's circle, and is left out. */
export function textsAmong(shapes: readonly Shape[]): Shape[] {
  return shapes.filter(({ tag, text, attributes }) => tag === 'text' && text.trim() && !attributes['text-anchor']);
}

export function rowsAmong(shapes: readonly Shape[]): Row[] {
  return groupsOf(textsAmong(shapes), ({ attributes }) => attributes.y).map((texts) => ({
    text: texts.map(({ text }) => text).join(' '),
    box: boxOfAll(texts),
  }));
}

function boxOf(tag: string, attributes: Shape['attributes']): Box {
  const number = (name: string): number => Number(attributes[name] ?? 0);
  const [x, y] = [number('x'), number('y')];
  switch (tag) {
    case 'text': {
      const size = number('font-size');
      return {
        left: x,
        top: y - size * LETTERS.above,
        right: x + number('textLength'),
        bottom: y + size * LETTERS.below,
      };
    }
    case 'line':
      return boxAround([1, 2].map((end) => ({ x: number(`x${end}`), y: number(`y${end}`) })));
    case 'circle':
    case 'ellipse': {
      const [across, down] = [number('r') + number('rx'), number('r') + number('ry')];
      return boxAround([-1, 1].map((way) => ({ x: number('cx') + way * across, y: number('cy') + way * down })));
    }
    case 'polygon':
    case 'path':
      return boxAround(pointsIn(attributes.points ?? attributes.d?.replace(ARC_SETTINGS, ' ')));
    default:
      return { left: x, top: y, right: x + number('width'), bottom: y + number('height') };
  }
}
