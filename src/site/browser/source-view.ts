import { html, type Html } from '../html.js';
import { fileListing } from '../listing.js';
import type { SourceFiles, Spot } from '../page-data.js';
import { all, dataOf, fill, one } from './dom.js';
import { highlightListings } from './highlight.js';

const texts = new Map(dataOf<SourceFiles>('sources'));

export function hasSource({ file }: Spot): boolean {
  return texts.has(file);
}

/**
 * Shows a file in an element, with one line marked and scrolled into view.
 * @param linesAbove How many lines to leave in sight above it.
 */
export function showSource(element: HTMLElement, { file, line }: Spot, linesAbove: number): void {
  fill(element, fileListing(file, texts.get(file) ?? ''));
  highlightListings(element);
  const lines = all('.line', element);
  const marked = lines[line - 1];
  marked?.setAttribute('aria-current', 'location');
  one('.listing', element).scrollTop = lines[Math.max(0, line - 1 - linesAbove)]?.offsetTop ?? 0;
}

/** A button that opens the source panel. */
export function sourceButton({ file, line }: Spot, text = `${file}:${line}`): Html {
  return html`<button class="place" data-file="${file}" data-line="${line}">${text}</button>`;
}
