import { html, type Html } from './html.js';

/** The buttons that every diagram has. The script puts them to work. */
export const ZOOM_TOOLS: Html = html`<button data-zoom="out" aria-label="Zoom out" title="Zoom out (-)">−</button>
  <button data-zoom="in" aria-label="Zoom in" title="Zoom in (+)">+</button>
  <button data-zoom="fit" title="Show the whole picture (0)">Fit</button>`;
