import { ASCENT, DESCENT, fontOf, type Font } from './text-metrics.js';

/** As much of a browser's SVG element as the engine uses, and a few ways to read one back. */
export class SvgElement {
  readonly attributes = new Map<string, string>();
  readonly children: SvgElement[] = [];
  readonly style = {};
  textContent = '';

  /** The engine copies the diagram's source into a processing instruction, which is dropped. */
  readonly ownerDocument = NO_INSTRUCTIONS;

  constructor(readonly tagName: string) {}

  setAttribute(name: string, value: unknown): void {
    this.attributes.set(name, String(value));
  }

  /** Used only to repeat `href` as `xlink:href`, which no current viewer needs. */
  setAttributeNS(): void {}

  appendChild(child: SvgElement | undefined): void {
    if (child) this.children.push(child);
  }

  /** Asked only of text, and only for its height. */
  getBBox(): { x: number; y: number; width: number; height: number } {
    const size = this.number('font-size');
    return { x: 0, y: -size * ASCENT, width: 0, height: size * (ASCENT + DESCENT) };
  }

  number(attribute: string): number {
    return Number(this.attributes.get(attribute) ?? 0);
  }

  font(): Font {
    return fontOf(this.number('font-size'), this.attributes.get('font-weight'), this.attributes.get('font-family'));
  }

  /** Everything inside it, in the order of drawing. */
  descendants(): SvgElement[] {
    return this.children.flatMap((child) => [child, ...child.descendants()]);
  }
}

const NO_INSTRUCTIONS = { createProcessingInstruction: (): undefined => undefined };
