// How a picture goes on to paper, with no text under 7 pt and nothing lost. Sizes are in CSS pixels, 96 to the inch.

export interface Room {
  readonly width: number;
  readonly height: number;
}

/** A picture's own size, and the size of its smallest text. */
export interface PictureSizes extends Room {
  readonly text: number;
}

export interface Sheets {
  /** The size that the whole picture is printed at. */
  readonly whole: Room;
  /** How much of it one sheet shows. */
  readonly window: Room;
  /** Whether it is turned through a right angle. */
  readonly isTurned: boolean;
  /** Where each sheet's window lies on the picture. */
  readonly parts: readonly { readonly left: number; readonly top: number; readonly name: string }[];
}

/** What both A4 and US Letter have inside the margins of print-base.css, less room for two lines of heading. */
const ROOMS: Readonly<Record<'portrait' | 'landscape', Room>> = {
  portrait: { width: 712, height: 890 },
  landscape: { width: 972, height: 630 },
};

/** 7 pt, rounded up, and the size that a picture's smallest text has when there is room. */
const TEXT = { least: 9.4, usual: 10.8 };
/** The least that neighbouring parts have in common, in the picture's own units: enough for most classes. */
const OVERLAP = 240;

/** Upright on one sheet if it fits, or else turned. One that fits neither way is printed in parts that overlap. */
export function sheetsFor(picture: PictureSizes, way: keyof typeof ROOMS): Sheets {
  const { width, height } = ROOMS[way];
  const upright = laidOn(picture, { width, height }, false);
  const turned = laidOn(picture, { width: height, height: width }, true);
  return turned.parts.length < upright.parts.length ? turned : upright;
}

function laidOn({ width, height, text }: PictureSizes, room: Room, isTurned: boolean): Sheets {
  const scale = Math.max(TEXT.least / text, Math.min(TEXT.usual / text, room.width / width, room.height / height));
  const whole = { width: width * scale, height: height * scale };
  const window = { width: Math.min(whole.width, room.width), height: Math.min(whole.height, room.height) };
  const overlap = Math.min(OVERLAP * scale, room.width / 2, room.height / 2);
  const [lefts, tops] = [startsOf(whole.width, window.width, overlap), startsOf(whole.height, window.height, overlap)];
  const parts = tops.flatMap((top, row) =>
    lefts.map((left, column) => ({ left, top, name: `row ${row + 1}, column ${column + 1}` })),
  );
  return { whole, window, isTurned, parts };
}

/** Where the windows start along one side, evenly spread. */
function startsOf(length: number, window: number, overlap: number): number[] {
  const rest = length - window;
  const steps = rest < 0.01 ? 0 : Math.ceil(rest / (window - overlap));
  return Array.from({ length: steps + 1 }, (_, index) => (index === 0 ? 0 : (rest * index) / steps));
}
