/** Room to leave around what is revealed, in pixels. */
const MARGIN = 48;

/**
 * Scrolls a frame, and never the page, until something in it is in sight.
 * @param beyond More pixels to its right that should be in sight too, if there is room.
 */
export function reveal(element: Element, frame: HTMLElement, beyond: number = 0): void {
  const [inner, outer] = [element.getBoundingClientRect(), frame.getBoundingClientRect()];
  const shift = (start: number, end: number): number =>
    start < MARGIN ? start - MARGIN : Math.max(0, Math.min(start - MARGIN, end + MARGIN));
  frame.scrollBy(
    shift(inner.left - outer.left, inner.right + beyond - outer.right),
    shift(inner.top - outer.top, inner.bottom - outer.bottom),
  );
}

/** Scrolls a frame to show as many of some elements as it has room for, in its middle. */
export function revealMost(elements: readonly Element[], frame: HTMLElement): void {
  const boxes = elements.map((each) => each.getBoundingClientRect());
  const { x, y, width, height } = frame.getBoundingClientRect();
  const groups = boxes.flatMap(({ left }) => {
    const column = boxes.filter((box) => box.left >= left && box.right <= left + width);
    return column.map(({ top }) => column.filter((box) => box.top >= top && box.bottom <= top + height));
  });
  const most = groups.reduce((best, each) => (each.length > best.length ? each : best), boxes.slice(0, 1));
  if (most.length === 0) return;
  const middle = (edges: readonly number[]): number => (Math.min(...edges) + Math.max(...edges)) / 2;
  frame.scrollBy(
    middle(most.flatMap(({ left, right }) => [left, right])) - x - width / 2,
    middle(most.flatMap(({ top, bottom }) => [top, bottom])) - y - height / 2,
  );
}
