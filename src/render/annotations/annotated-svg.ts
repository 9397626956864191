import type { DiagramSource } from '../../model/diagram.js';
import { wrapped } from '../../model/words.js';
import { fontOf, textWidth } from '../engine/text-metrics.js';
import type { Box } from '../labels/geometry.js';
import { regionsOf } from '../regions/regions-of.js';
import { escapeXml, svgTag } from '../xml.js';
import type { Annotated } from './annotate.js';
import { type KeyItem, keyOf } from './key.js';
import { ANNOTATION_FONT, badge, badgeWidth, overlayOf, rectangle, withLayer } from './overlay.js';

const KEY = { margin: 8, row: 17, gap: 3, leastCharacters: 60, characterWidth: 6.5 };
const KEY_FONT = fontOf(ANNOTATION_FONT.size);

/** The picture of a design, with its annotations laid over it and their key under it. */
export function annotatedSvg(svg: string, source: DiagramSource, annotated: Annotated): string {
  const { frame, annotations } = overlayOf(svg, annotated, regionsOf(svg, annotated.design, source));
  const key = keyUnder(frame, keyOf(annotated));
  const layer = svgTag('g', { class: 'marks' }, annotations.map(({ markup }) => markup).join(''));
  return withLayer(svg, key.frame, layer + key.markup);
}

function keyUnder(picture: Box, items: readonly KeyItem[]): { frame: Box; markup: string } {
  if (items.length === 0) return { frame: picture, markup: '' };
  const left = picture.left + KEY.margin;
  const x = left + Math.max(...items.map((item) => badgeWidth(item.badge))) + KEY.margin;
  const characters = Math.max(KEY.leastCharacters, Math.floor((picture.right - x) / KEY.characterWidth));
  let { right, bottom } = { ...picture, bottom: picture.bottom + KEY.margin };
  const rows = items.flatMap((item) => {
    const sign = badge(
      { left, right: left + badgeWidth(item.badge), top: bottom + 2, bottom: bottom + KEY.row },
      item.badge,
      item.verdict,
    );
    const lines = wrapped(item.text, characters).map((line) => {
      bottom += KEY.row;
      right = Math.max(right, Math.ceil(x + textWidth(line, KEY_FONT)) + KEY.margin);
      return svgTag('text', { x, y: bottom - 3, 'font-size': KEY_FONT.size, fill: '#1F2933' }, escapeXml(line));
    });
    bottom += KEY.gap;
    return [sign, ...lines];
  });
  const frame = { ...picture, right, bottom: bottom + KEY.margin };
  const paper = rectangle({ ...frame, top: picture.bottom + 2 }, { fill: '#FFFFFF', stroke: '#CBD2D9' });
  return { frame, markup: svgTag('g', { class: 'key' }, paper + rows.join('')) };
}
