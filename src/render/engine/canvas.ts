import { crc32, deflateSync } from 'node:zlib';
import { ASCENT, DESCENT, fontOf, textWidth } from './text-metrics.js';

const CSS_FONT = /^(?<weight>.*?) (?<size>[\d.]+)px (?<family>.*)$/s;

/** Rows of pixels, four bytes each: red, green, blue and alpha. */
interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const EIGHT_BIT_RGBA = Buffer.from([8, 6, 0, 0, 0]);
const UNFILTERED_ROW = Buffer.from([0]);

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

/** A PNG file. It is not compressed, because versions of zlib compress differently, and sprites are small. */
function pngOf({ width, height, data }: Pixels): Buffer {
  const rowAt = (y: number): Uint8Array => data.subarray(y * width * 4, (y + 1) * width * 4);
  const rows = Array.from({ length: height }, (_, y) => [UNFILTERED_ROW, rowAt(y)]).flat();
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', Buffer.concat([uint32(width), uint32(height), EIGHT_BIT_RGBA])),
    chunk('IDAT', deflateSync(Buffer.concat(rows), { level: 0 })),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

function chunk(type: string, content: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), content]);
  return Buffer.concat([uint32(content.length), body, uint32(crc32(body))]);
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
