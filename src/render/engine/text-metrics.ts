// Text is measured from a table and not from installed fonts, so that a picture is the same on every machine.
// widths.json holds the advance widths of Arimo (SIL Open Font License), which has the metrics of Arial.
import { readFileSync } from 'node:fs';

export interface Font {
  readonly size: number;
  readonly isBold: boolean;
  readonly isMonospaced: boolean;
}

/** Runs of widths, each under the code point that it starts at. */
type Runs = Readonly<Record<string, readonly number[]>>;

const UNITS_PER_EM = 2048;
const MONOSPACED_WIDTH = 1229;

/** How far a line of text reaches above and below its baseline, in ems. */
export const ASCENT: number = 1854 / UNITS_PER_EM;
export const DESCENT: number = 434 / UNITS_PER_EM;

/** Signs that the table lacks, at their widths in the fonts that viewers fall back on. */
const SIGN_WIDTHS = { '✓': 1716, '✗': 1500, '★': 1836, '≠': 1196 };

const table: Record<'normal' | 'bold', Runs> = JSON.parse(
  readFileSync(new URL('widths.json', import.meta.url), 'utf8'),
);
const NORMAL_WIDTHS = widthsByCharacter(table.normal);
const BOLD_WIDTHS = widthsByCharacter(table.bold);

function widthsByCharacter(runs: Runs): ReadonlyMap<string, number> {
  const widths = new Map(Object.entries(SIGN_WIDTHS));
  for (const [start, run] of Object.entries(runs)) {
    run.forEach((width, offset) => widths.set(String.fromCodePoint(Number(start) + offset), width));
  }
  return widths;
}

/** A font, from its CSS properties. */
export function fontOf(size: number, weight = '', family = ''): Font {
  return {
    size,
    isBold: weight.includes('bold') || Number(weight) >= 600,
    isMonospaced: /mono|courier/i.test(family),
  };
}

/** In pixels. A character that the table lacks counts as a full em, which suits Chinese, Japanese and emoji. */
export function textWidth(text: string, font: Font): number {
  const widths = font.isBold ? BOLD_WIDTHS : NORMAL_WIDTHS;
  let units = 0;
  for (const character of text.normalize('NFC')) {
    units += font.isMonospaced ? MONOSPACED_WIDTH : widths.get(character) || UNITS_PER_EM;
  }
  return (units * font.size) / UNITS_PER_EM;
}
