import { isShortcut, one, sizesOf } from './dom.js';

/** How a diagram is being looked at. Without a width, it is as large as its text needs, or fitted to its frame. */
export interface Framing {
  readonly width?: number;
  readonly isFitted?: boolean;
  readonly left: number;
  readonly top: number;
}

const ZOOM_STEP = 1.4;
const [SMALLEST_WIDTH, LARGEST_SCALE] = [120, 5];
/** The pointer may move this far in a click, before that is a drag. */
const SLACK = 4;
const WHEEL_PER_STEP = 100;
const KEYS: Readonly<Record<string, string>> = { '+': 'in', '=': 'in', '-': 'out', '0': 'fit' };

/** A frame in which a diagram zooms and pans. Panning is scrolling, so touch and the arrow keys need no code. */
export class Viewport {
  /** Called after each zoom and scroll. */
  onChange?: () => void;
  readonly #sheet: HTMLElement;
  #width?: number;

  constructor(private readonly canvas: HTMLElement) {
    this.#sheet = one('.sheet', canvas);
    canvas.addEventListener('scroll', () => this.onChange?.());
    canvas.addEventListener('wheel', (event) => this.#onWheel(event), { passive: false });
    canvas.addEventListener('pointerdown', (event) => this.#onPress(event));
    canvas.addEventListener('keydown', (event) => {
      if (!isShortcut(event)) this.zoom(KEYS[event.key]);
    });
  }

  get framing(): Framing {
    const { scrollLeft: left, scrollTop: top, classList } = this.canvas;
    return { width: this.#width, isFitted: classList.contains('fitted'), left, top };
  }

  set framing({ width, isFitted = false, left, top }: Framing) {
    this.canvas.classList.toggle('fitted', isFitted);
    this.#resize(width);
    this.canvas.scrollTo(left, top);
  }

  zoom(way: string | undefined): void {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    if (way === 'fit') this.#fit();
    if (way === 'in') this.#zoomAbout(left + width / 2, top + height / 2, ZOOM_STEP);
    if (way === 'out') this.#zoomAbout(left + width / 2, top + height / 2, 1 / ZOOM_STEP);
  }

  /** Until it is asked to fit, a picture may be kept large enough to read. */
  #fit(): void {
    this.canvas.classList.add('fitted');
    this.#resize(undefined);
  }

  /** Zooms so that the point of the picture at (x, y) stays there. */
  #zoomAbout(x: number, y: number, factor: number): void {
    const before = this.#sheet.getBoundingClientRect();
    const largest = (sizesOf(this.canvas).width || this.canvas.clientWidth) * LARGEST_SCALE;
    this.#resize(Math.max(SMALLEST_WIDTH, Math.min(largest, before.width * factor)));
    const after = this.#sheet.getBoundingClientRect();
    const growth = after.width / before.width;
    this.canvas.scrollBy(after.left + (x - before.left) * growth - x, after.top + (y - before.top) * growth - y);
  }

  #resize(width: number | undefined): void {
    this.#width = width;
    this.canvas.classList.toggle('zoomed', width !== undefined);
    this.canvas.style.setProperty('--zoomed-width', `${width ?? 0}px`);
    this.onChange?.();
  }

  /** A pinch on a touchpad arrives as Ctrl and the wheel. The wheel alone is left to scroll. */
  #onWheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    this.#zoomAbout(event.clientX, event.clientY, ZOOM_STEP ** (-event.deltaY / WHEEL_PER_STEP));
  }

  #onPress(press: PointerEvent): void {
    const isOnScrollBar =
      press.target === this.canvas &&
      (press.offsetX >= this.canvas.clientWidth || press.offsetY >= this.canvas.clientHeight);
    if (press.pointerType !== 'mouse' || press.button !== 0 || isOnScrollBar) return;
    const { left, top } = this.framing;
    const drag = new AbortController();
    const follow = ({ clientX, clientY }: PointerEvent): void => {
      const [across, down] = [clientX - press.clientX, clientY - press.clientY];
      // With the pointer captured, the click that ends a drag goes to the frame and not to the class under it.
      if (Math.hypot(across, down) > SLACK) this.canvas.setPointerCapture(press.pointerId);
      this.canvas.scrollTo(left - across, top - down);
    };
    addEventListener('pointermove', follow, { signal: drag.signal });
    for (const end of ['pointerup', 'pointercancel'])
      addEventListener(end, () => drag.abort(), { signal: drag.signal });
  }
}
