/** Room to leave around what is revealed, in pixels. */
const MARGIN = 48;

/** Scrolls a frame, and never the page, until something in it is in sight. */
export function reveal(element: Element, frame: HTMLElement): void {
  const [inner, outer] = [element.getBoundingClientRect(), frame.getBoundingClientRect()];
  const shift = (start: number, end: number): number =>
    start < MARGIN ? start - MARGIN : Math.max(0, Math.min(start - MARGIN, end + MARGIN));
  frame.scrollBy(
    shift(inner.left - outer.left, inner.right - outer.right),
    shift(inner.top - outer.top, inner.bottom - outer.bottom),
  );
}
