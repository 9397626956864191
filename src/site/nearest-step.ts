import type { StepperData } from './page-data.js';

/** Of the pictures of one run, the step that shows a call. If none does, it is the nearest, and before it if any is. */
export function nearestStep<Picture>(
  pictures: ReadonlyMap<Picture, StepperData>,
  wanted: number,
): { readonly picture: Picture; readonly position: number; readonly isExact: boolean } | undefined {
  const sent = [...pictures].flatMap(([picture, { steps }]) =>
    steps.flatMap(({ call, isReply }, position) => (isReply ? [] : [{ picture, position, gap: wanted - call }])),
  );
  // Calls are numbered in the order of entry.
  const [nearest] = sent.sort(
    (one, other) => Number(one.gap < 0) - Number(other.gap < 0) || Math.abs(one.gap) - Math.abs(other.gap),
  );
  return nearest && { picture: nearest.picture, position: nearest.position, isExact: nearest.gap === 0 };
}
