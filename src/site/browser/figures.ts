import { all, one } from './dom.js';
import { keptOverReload } from './memory.js';
import { revealMost } from './reveal.js';
import { type Framing, Viewport } from './viewport.js';

/** Puts the buttons of each diagram to work, and keeps how each is being looked at. */
export function equipFigures(): void {
  const figures = all('figure.diagram:has(.canvas)');
  const viewports = new Map(figures.map((figure) => [keyOf(figure), equip(figure)]));
  // A picture that is missing just now, or out of sight, keeps the framing that it last had.
  const framings: Map<string, Framing> = new Map(keptOverReload('framings', () => [...framings]) ?? []);
  for (const [key, viewport] of viewports) {
    const kept = framings.get(key);
    if (kept) viewport.framing = kept;
    viewport.onChange = () => framings.set(key, viewport.framing);
  }
}

/** The picture of what changed opens on the classes that the page names first. */
export function showChangedClasses(root: HTMLElement): void {
  const names: readonly string[] = JSON.parse(root.dataset.opensOn ?? '[]');
  const boxes = all('[data-class]', root).filter(({ dataset }) => names.includes(dataset.class ?? ''));
  const show = (): void => all('.canvas', root).forEach((canvas) => revealMost(boxes, canvas));
  root.closest('.gate')?.addEventListener('toggle', show);
  show();
}

/** One picture of the code may stand beside several designs. */
function keyOf(figure: HTMLElement): string {
  return `${figure.closest('[id]')?.id} ${figure.dataset.picture}`;
}

export function equip(figure: HTMLElement): Viewport {
  const canvas = one('.canvas', figure);
  const viewport = new Viewport(canvas);
  for (const button of all('[data-zoom]', figure)) {
    button.addEventListener('click', () => viewport.zoom(button.dataset.zoom));
  }
  canvas.addEventListener('scroll', () => showLifelineNames(canvas));
  return viewport;
}

function showLifelineNames(canvas: HTMLElement): void {
  const { top, height } = one('.sheet', canvas).getBoundingClientRect();
  const scrolledPast = (canvas.getBoundingClientRect().top - top) / height;
  for (const name of all('.lifeline-names > *', canvas)) name.hidden = Number(name.dataset.down) >= scrolledPast;
}
