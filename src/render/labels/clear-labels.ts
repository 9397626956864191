// Graphviz puts roles and multiplicities close to the ends of their lines, with no regard for what else is there.
import type { SvgElement } from '../engine/svg-element.js';
import {
  type Box,
  contains,
  crosses,
  grown,
  moved,
  type Point,
  type Segment,
  sharedArea,
  touches,
} from './geometry.js';
import { type Label, sceneOf } from './scene.js';

/** What is near enough to a label to be in its way. */
interface Surroundings {
  readonly frame: Box;
  readonly solids: readonly Box[];
  readonly lines: readonly (readonly Segment[])[];
  readonly ownLine: readonly Segment[];
}

/** In pixels. */
const CLEARANCE: Point = { x: 2.5, y: 1.5 };
const BESIDE: Point = { x: 9, y: 7 };
const REACH: Point = { x: 90, y: 30 };
const STEP = 3;

/** Each in terms of a move of one pixel along the page. A move across it is cheaper, as it may only change sides. */
const COSTS = { across: 0.4, crossedLine: 40, overlap: 30, overlapPerPixel: 0.5, strayed: 45 };

const MOVES: readonly Point[] = stepsWithin(REACH.x)
  .flatMap((x) => stepsWithin(REACH.y).map((y) => ({ x, y })))
  .sort((a, b) => costOfMove(a) - costOfMove(b));

/** Moves each label on a link the shortest way that takes it clear of boxes, lines and other labels. */
export function clearLabels(picture: SvgElement): void {
  const { frame, solids, lines, labels } = sceneOf(picture);
  const places = labels.map(({ box }) => box);
  labels.forEach((label, index) => {
    const range = grown(grown(label.box, REACH), BESIDE);
    const inRange = <Shape extends Box>(shapes: readonly Shape[]): Shape[] => shapes.filter((it) => touches(it, range));
    // A box that holds the whole label is a package or a composite state, and is not in the way.
    const boxes = inRange(solids).filter((solid) => !contains(solid, label.box));
    const move = bestMove(label, {
      frame,
      solids: [...boxes, ...inRange(places.toSpliced(index, 1))],
      lines: lines.map(inRange).filter((line) => line.length > 0),
      ownLine: inRange(label.line),
    });
    places[index] = moved(label.box, move);
    if (move.x === 0 && move.y === 0) return;
    for (const part of label.parts) part.setAttribute('transform', `translate(${move.x} ${move.y})`);
  });
}

function bestMove({ box }: Label, surroundings: Surroundings): Point {
  let best = { move: { x: 0, y: 0 }, cost: Infinity };
  for (const move of MOVES) {
    if (costOfMove(move) >= best.cost) break;
    const cost = costOfMove(move) + costOfPlace(moved(box, move), surroundings);
    if (cost < best.cost) best = { move, cost };
  }
  return best.move;
}

function costOfMove({ x, y }: Point): number {
  return Math.abs(x) * COSTS.across + Math.abs(y);
}

function costOfPlace(box: Box, { frame, solids, lines, ownLine }: Surroundings): number {
  if (!contains(frame, box)) return Infinity;
  const room = grown(box, CLEARANCE);
  const neighbourhood = grown(box, BESIDE);
  const overlaps = solids.map((solid) => sharedArea(solid, room)).filter((area) => area > 0);
  const crossings = lines.filter((line) => line.some((segment) => crosses(segment, room))).length;
  const hasStrayed = !ownLine.some((segment) => crosses(segment, neighbourhood));
  return (
    overlaps.reduce((sum, area) => sum + COSTS.overlap + area * COSTS.overlapPerPixel, 0) +
    crossings * COSTS.crossedLine +
    (hasStrayed ? COSTS.strayed : 0)
  );
}

function stepsWithin(reach: number): number[] {
  return Array.from({ length: (2 * reach) / STEP + 1 }, (_, index) => index * STEP - reach);
}
