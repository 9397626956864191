import type { Tour } from '../page-data.js';
import { all, dataOf, isShortcut, one, targetOf } from './dom.js';
import { showMoment } from './moment.js';

/** Room to leave around the lit arrow, in pixels. */
const MARGIN = 48;

/** Walks a recorded run one arrow at a time. The run and the step are in the address, as `#<run>/<step>`. */
export class Stepper {
  readonly #runs: HTMLSelectElement;
  readonly #slider: HTMLInputElement;
  #walk: HTMLElement;
  #tour: Tour = { stops: [], calls: {} };
  #position = 0;

  constructor(private readonly root: HTMLElement) {
    this.#runs = one('select', root);
    this.#slider = one('input[type=range]', root);
    this.#walk = one('.walk', root);
    this.#runs.addEventListener('change', () => this.#open(this.#runs.value, 0));
    this.#slider.addEventListener('input', () => this.#goTo(this.#slider.valueAsNumber - 1));
    root.addEventListener('click', (event) => this.#onClick(event));
    // Nothing can be scrolled into view while the gate is shut.
    root.closest('.gate')?.addEventListener('toggle', () => this.#goTo(this.#position));
    addEventListener('keydown', (event) => this.#onKey(event));
    addEventListener('hashchange', () => this.followAddress());
  }

  followAddress(): void {
    const [name = '', step] = location.hash.slice(1).split('/');
    const named = [...this.#runs.options].find(({ value }) => encodeURIComponent(value) === name);
    this.#open(named?.value ?? this.#runs.value, named ? (Number.parseInt(step ?? '') || 1) - 1 : this.#position);
  }

  #open(name: string, position: number): void {
    for (const walk of all('.walk', this.root)) walk.hidden = walk.dataset.walk !== name;
    this.#runs.value = name;
    this.#walk = one('.walk:not([hidden])', this.root);
    this.#tour = dataOf<Tour>('tour', this.#walk) ?? this.#tour;
    this.#slider.max = String(this.#tour.stops.length);
    this.#goTo(position);
  }

  #goTo(wanted: number): void {
    const { stops } = this.#tour;
    this.#position = Math.max(0, Math.min(stops.length - 1, wanted));
    const step = Math.min(stops.length, this.#position + 1);
    this.#slider.value = String(step);
    one('.count', this.root).textContent = `${step} of ${stops.length}`;
    one('[data-step="-1"]', this.root).ariaDisabled = String(step <= 1);
    one('[data-step="1"]', this.root).ariaDisabled = String(step === stops.length);
    showMoment(this.root, this.#tour, stops[this.#position]);
    this.#light(stops[this.#position]?.message ?? -1);
    history.replaceState(null, '', `#${encodeURIComponent(this.#runs.value)}/${step}`);
  }

  #light(message: number): void {
    for (const arrow of all<SVGGElement>('[data-message]', this.#walk)) {
      const number = Number(arrow.dataset.message);
      arrow.classList.toggle('lit', number === message);
      arrow.classList.toggle('ahead', number > message);
      if (number === message) reveal(arrow, one('.canvas', this.#walk));
    }
  }

  #onClick(event: MouseEvent): void {
    const button = targetOf(event, '[data-step]');
    if (button) this.#goTo(this.#position + Number(button.dataset.step));
    const arrow = targetOf(event, '[data-message]');
    const position = this.#tour.stops.findIndex(({ message }) => String(message) === arrow?.dataset.message);
    if (position >= 0) this.#goTo(position);
  }

  #onKey(event: KeyboardEvent): void {
    const moves: Readonly<Record<string, number>> = {
      ArrowLeft: this.#position - 1,
      ArrowRight: this.#position + 1,
      Home: 0,
      End: Infinity,
    };
    const wanted = moves[event.key];
    const isShut = this.root.closest('details:not([open])') !== null;
    if (wanted === undefined || isShut || isShortcut(event) || targetOf(event, 'dialog')) return;
    event.preventDefault();
    this.#goTo(wanted);
  }
}

/** Scrolls the frame, and never the page, until the arrow is in sight. */
function reveal(arrow: Element, canvas: HTMLElement): void {
  const [inner, outer] = [arrow.getBoundingClientRect(), canvas.getBoundingClientRect()];
  const shift = (start: number, end: number): number =>
    start < MARGIN ? start - MARGIN : Math.max(0, Math.min(start - MARGIN, end + MARGIN));
  canvas.scrollBy(
    shift(inner.left - outer.left, inner.right - outer.right),
    shift(inner.top - outer.top, inner.bottom - outer.bottom),
  );
}
