import { all, one } from './dom.js';
import { keptOverReload } from './memory.js';
import { Viewport } from './viewport.js';

/** Puts the buttons of each diagram to work. */
export function equipFigures(): void {
  const figures = all('figure.diagram:has(.canvas)');
  const viewports = new Map(figures.map((figure) => [keyOf(figure), equip(figure)]));
  const kept = keptOverReload('framings', () => [...viewports].map(([key, { framing }]) => [key, framing] as const));
  for (const [key, framing] of kept ?? []) {
    const viewport = viewports.get(key);
    if (viewport) viewport.framing = framing;
  }
}

/** One picture of the code may stand beside several designs. */
function keyOf(figure: HTMLElement): string {
  return `${figure.closest('[id]')?.id} ${figure.dataset.picture}`;
}

function equip(figure: HTMLElement): Viewport {
  const viewport = new Viewport(one('.canvas', figure));
  for (const button of all('[data-zoom]', figure)) {
    button.addEventListener('click', () => viewport.zoom(button.dataset.zoom));
  }
  one('[data-download]', figure).addEventListener('click', () => download(figure));
  return viewport;
}

function download(figure: HTMLElement): void {
  const svg = new XMLSerializer().serializeToString(one('svg', figure));
  const href = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
  Object.assign(document.createElement('a'), { href, download: `${figure.dataset.picture}.svg` }).click();
}
