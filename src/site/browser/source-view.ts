import { html, type Html } from '../html.js';
import { fileListing } from '../listing.js';
import type { SourceFiles, SourceLink } from '../page-data.js';
import { all, dataOf, fill, one } from './dom.js';
import { highlightListings } from './highlight.js';

const texts = new Map(dataOf<SourceFiles>('sources'));

export function hasSource({ file }: SourceLink): boolean {
  return texts.has(file);
}

/**
 * Shows a file in an element, with one line lit and scrolled into view.
 * @param shareAbove How much of the height, from 0 to 1, may go to the lines before it.
 */
export function showSource(element: HTMLElement, { file, line }: SourceLink, shareAbove: number): void {
  fill(element, fileListing(file, texts.get(file) ?? ''));
  highlightListings(element);
  const lines = all('.line', element);
  const marked = lines[line - 1];
  if (!marked) return;
  marked.setAttribute('aria-current', 'location');
  const listing = one('.listing', element);
  const highest = marked.offsetTop - listing.clientHeight * shareAbove;
  listing.scrollTop = highest <= 0 ? 0 : (lines.find(({ offsetTop }) => offsetTop >= highest) ?? marked).offsetTop;
}

/** A button that opens the source panel. */
export function sourceButton({ file, line }: SourceLink, text = `${file}:${line}`): Html {
  return html`<button class="place" data-file="${file}" data-line="${line}">${text}</button>`;
}
