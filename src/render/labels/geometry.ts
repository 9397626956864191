export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A straight piece of a line, with the box around it. */
export interface Segment extends Box {
  readonly start: Point;
  readonly end: Point;
}

const SEGMENTS_PER_CURVE = 12;
const NUMBER = /-?[\d.]+(?:e-?\d+)?/gi;

/** The pairs of numbers in an attribute such as `points` or `d`. */
export function pointsIn(attribute = ''): Point[] {
  const numbers = (attribute.match(NUMBER) ?? []).map(Number);
  return numbers.flatMap((x, index) => (index % 2 === 0 ? [{ x, y: numbers[index + 1] ?? 0 }] : []));
}

export function boxAround(points: readonly Point[]): Box {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

export function cornersOf({ left, top, right, bottom }: Box): Point[] {
  return [left, right].flatMap((x) => [top, bottom].map((y) => ({ x, y })));
}

export function moved({ left, top, right, bottom }: Box, { x, y }: Point): Box {
  return { left: left + x, top: top + y, right: right + x, bottom: bottom + y };
}

export function grown({ left, top, right, bottom }: Box, { x, y }: Point): Box {
  return { left: left - x, top: top - y, right: right + x, bottom: bottom + y };
}

export function touches(a: Box, b: Box): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

export function contains(outer: Box, inner: Box): boolean {
  return (
    outer.left <= inner.left && inner.right <= outer.right && outer.top <= inner.top && inner.bottom <= outer.bottom
  );
}

export function sharedArea(a: Box, b: Box): number {
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(width, 0) * Math.max(height, 0);
}

/** It does if their boxes touch, and the corners do not all lie on one side of it. */
export function crosses(segment: Segment, box: Box): boolean {
  if (!touches(segment, box)) return false;
  const { start, end } = segment;
  const sides = cornersOf(box).map(({ x, y }) => (end.x - start.x) * (y - start.y) - (end.y - start.y) * (x - start.x));
  return Math.min(...sides) <= 0 && Math.max(...sides) >= 0;
}

/** A chain of cubic Bézier curves, given by its control points, as straight pieces. */
export function segmentsOf(controls: readonly Point[]): Segment[] {
  const points = controls.slice(0, 1);
  for (let first = 0; first + 3 < controls.length; first += 3) {
    const curve = controls.slice(first, first + 4);
    for (let step = 1; step <= SEGMENTS_PER_CURVE; step++) points.push(pointAlong(curve, step / SEGMENTS_PER_CURVE));
  }
  return inPairs(points).map(([start, end]) => ({ start, end, ...boxAround([start, end]) }));
}

/** De Casteljau's construction. */
function pointAlong(curve: readonly Point[], share: number): Point {
  if (curve.length === 1 && curve[0]) return curve[0];
  const between = inPairs(curve).map(([a, b]) => ({ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share }));
  return pointAlong(between, share);
}

function inPairs(points: readonly Point[]): [Point, Point][] {
  return points.slice(1).map((point, index) => [points[index] ?? point, point]);
}
