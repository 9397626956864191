import { html, type Html } from '../html.js';
import type { SourceLink } from '../page-data.js';
import { all, fill, one, targetOf } from './dom.js';
import { apiLink } from './facts.js';
import { overlayDialog } from './overlay-dialog.js';
import { hasSource, showSource } from './source-view.js';

interface Request {
  /** One line, or the design's and the code's. */
  readonly links: readonly SourceLink[];
  /** The class that was clicked, if it was one. */
  readonly className?: string;
}

const SHARE_ABOVE = 0.25;
const API_FOLDERS = ['classes', 'interfaces', 'enums'];

/** Makes every part of a picture, finding and file name on the page open its source, at its line, in a panel. */
export function offerSourcePanel(): void {
  const open = overlayDialog('source-panel', 'Source', show);
  const openFor = (element: HTMLElement | undefined): void => {
    const request = requestOf(element);
    if (request.links.length > 0) open(request);
  };
  addEventListener('click', (event) => {
    const isSelecting = getSelection()?.isCollapsed === false && !targetOf(event, 'button, [role=button]');
    if (!isSelecting && !targetOf(event, 'dialog, a')) openFor(targetOf(event, '[data-file]'));
  });
  addEventListener('keydown', (event) => {
    const part = targetOf(event, 'svg [role=button]');
    if (!part || (event.key !== 'Enter' && event.key !== ' ')) return;
    event.preventDefault();
    openFor(part);
  });
}

function requestOf(element: HTMLElement | undefined): Request {
  const { file, line, codeFile, codeLine, class: className } = element?.dataset ?? {};
  const link = (name?: string, number?: string): SourceLink[] => (name ? [{ file: name, line: Number(number) }] : []);
  return { links: [...link(file, line), ...link(codeFile, codeLine)].filter(hasSource), className };
}

function show(dialog: HTMLDialogElement, { links, className }: Request): void {
  const api = className && apiPageOf(className);
  const tools = html`${api && html`<a href="${api}">API page of ${className}</a>`}
    <button data-close>Close <kbd>Esc</kbd></button>`;
  const side = (link: SourceLink): Html =>
    html`<div class="side-of-source">
      <div class="heading">
        <h2><code>${link.file}:${link.line}</code></h2>
        ${link === links.at(-1) && tools}
      </div>
      <div class="window"></div>
    </div>`;
  fill(dialog, links.map(side));
  const windows = all('.window', dialog);
  links.forEach((link, index) => showSource(windows[index] ?? dialog, link, SHARE_ABOVE));
}

/** TypeDoc's pages are of the reference, which a student's class of the same name may not resemble. */
function apiPageOf(className: string): string | undefined {
  const { chapter, side } = one('.switch').dataset;
  const pages = API_FOLDERS.map((folder) => `${folder}/${className}.html`);
  return side === 'reference' ? apiLink(chapter, pages) : undefined;
}
