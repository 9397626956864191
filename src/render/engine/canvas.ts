import { pngOf, type Pixels } from './png.js';
import { ASCENT, DESCENT, fontOf, textWidth } from './text-metrics.js';

const CSS_FONT = /^(?<weight>.*?) (?<size>[\d.]+)px (?<family>.*)$/s;

/** A canvas and its 2D context in one. The engine uses it to measure text, and to turn sprites into images. */
export class Canvas {
  font = '';
  private pixels: Pixels = { width: 0, height: 0, data: new Uint8Array() };

  getContext(): this {
    return this;
  }

  measureText(text: string): Record<string, number> {
    const { size, weight, family } = CSS_FONT.exec(this.font)?.groups ?? {};
    const font = fontOf(Number(size), weight, family);
    return {
      width: textWidth(text, font),
      actualBoundingBoxAscent: font.size * ASCENT,
      actualBoundingBoxDescent: font.size * DESCENT,
      fontBoundingBoxAscent: font.size * ASCENT,
      fontBoundingBoxDescent: font.size * DESCENT,
    };
  }

  createImageData(width: number, height: number): Pixels {
    return { width, height, data: new Uint8Array(width * height * 4) };
  }

  putImageData(pixels: Pixels): void {
    this.pixels = pixels;
  }

  toDataURL(): string {
    return `data:image/png;base64,${pngOf(this.pixels).toString('base64')}`;
  }
}
