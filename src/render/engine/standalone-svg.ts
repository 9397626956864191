import { escapeXml } from '../xml.js';
import type { SvgElement } from './svg-element.js';
import { textWidth } from './text-metrics.js';

type Attributes = Record<string, string | undefined>;

const SHAPES = ['circle', 'ellipse', 'image', 'line', 'path', 'polygon', 'polyline', 'rect', 'text'];
const PAINTS = ['linearGradient', 'stop', 'filter', 'feGaussianBlur', 'feColorMatrix', 'feOffset', 'feBlend'];

/** Nothing else is written, so a picture can be put into a page whatever its diagram said. */
const SAFE_ELEMENTS = new Set(['svg', 'defs', 'g', 'title', ...SHAPES, ...PAINTS]);

const SANS_SERIF = 'Arial,Helvetica,Liberation Sans,Arimo,sans-serif';

/** A picture as the text of an SVG file that runs nothing, loads nothing and looks the same in any viewer. */
export function standaloneSvg(root: SvgElement): string {
  // With no background of its own, a picture is black on black in a dark viewer.
  const style = root.attributes.get('style') ?? 'background-color:#FFFFFF;';
  return `${markup(root, { ...Object.fromEntries(root.attributes), style, 'font-family': SANS_SERIF })}\n`;
}

function markup(element: SvgElement, attributes: Attributes = attributesOf(element)): string {
  const { tagName, textContent, children } = element;
  if (!SAFE_ELEMENTS.has(tagName)) return '';
  const written = Object.entries(attributes).map(([name, value]) =>
    value !== undefined && isSafe(name, value) ? ` ${name}="${escapeXml(value)}"` : '',
  );
  const content = escapeXml(textContent) + children.map((child) => markup(child)).join('');
  return `<${tagName}${written.join('')}${content ? `>${content}</${tagName}>` : '/>'}`;
}

function isSafe(name: string, value: string): boolean {
  if (name.endsWith('href')) return value.startsWith('data:image/');
  return !name.startsWith('on') && !/url\((?!#)/i.test(value);
}

function attributesOf(element: SvgElement): Attributes {
  const attributes: Attributes = Object.fromEntries(element.attributes);
  if (element.tagName !== 'text') return attributes;
  return { ...attributes, 'font-family': cssFamily(attributes['font-family']), ...pinnedWidth(element) };
}

/** The engine uses Java's names for fonts. The usual one is inherited from the root. */
function cssFamily(family = 'sans-serif'): string | undefined {
  if (/^sans-?serif$/i.test(family)) return undefined;
  return /^monospaced?$/i.test(family) ? 'monospace' : `${family},${SANS_SERIF}`;
}

/** Holds text to the width that it was measured at, so that it fits its box in a viewer that lacks Arial. */
function pinnedWidth(text: SvgElement): Attributes {
  if (text.attributes.has('text-anchor') || !text.textContent.trim()) return {};
  return { textLength: textWidth(text.textContent, text.font()).toFixed(2), lengthAdjust: 'spacingAndGlyphs' };
}
