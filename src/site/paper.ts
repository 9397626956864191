// How a picture goes on to paper, whole if it can be read so. Sizes are in CSS pixels, 96 to the inch.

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

/** What both A4 and US Letter have inside the margins of print-base.css, less room for a heading. */
const ROOMS: Readonly<Record<'portrait' | 'landscape', Room>> = {
  portrait: { width: 712, height: 930 },
  landscape: { width: 972, height: 630 },
};

/** A picture's smallest text: 5.5 pt at the least if that keeps it whole, 7 pt in parts, and its size when there is room. */
const TEXT = { whole: 7.4, inParts: 9.35, usual: 10.8 };
/** The least that neighbouring parts have in common, in the picture's own units: enough for most classes. */
const OVERLAP = 240;

/** On one sheet, upright unless it needs turning. One that is too large has an overview, and then parts that overlap. */
export function sheetsFor(picture: PictureSizes, way: keyof typeof ROOMS): Sheets[] {
  const { width, height } = ROOMS[way];
  const rooms = [
    { width, height },
    { width: height, height: width },
  ] as const;
  const fit = (room: Room): number =>
    Math.min(TEXT.usual / picture.text, room.width / picture.width, room.height / picture.height);
  const isTurned = fit(rooms[0]) * picture.text < TEXT.inParts && fit(rooms[1]) > fit(rooms[0]);
  const room = rooms[isTurned ? 1 : 0];
  const whole = laidOn(picture, room, fit(room), isTurned);
  if (fit(room) * picture.text >= TEXT.whole) return [whole];
  const inParts = (each: Room, turns: boolean): Sheets => laidOn(picture, each, TEXT.inParts / picture.text, turns);
  const [upright, turned] = [inParts(rooms[0], false), inParts(rooms[1], true)];
  return [whole, turned.parts.length < upright.parts.length ? turned : upright];
}

function laidOn({ width, height }: Room, room: Room, scale: number, isTurned: boolean): Sheets {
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
