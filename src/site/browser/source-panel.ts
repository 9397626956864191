import { html } from '../html.js';
import type { Spot } from '../page-data.js';
import { fill, one, targetOf } from './dom.js';
import { apiLink } from './facts.js';
import { keptOverReload } from './memory.js';
import { hasSource, showSource } from './source-view.js';

interface Request extends Spot {
  /** The class that was clicked, if it was one. */
  readonly className?: string;
}

const SHARE_ABOVE = 0.25;
const API_FOLDERS = ['classes', 'interfaces', 'enums'];

/** Makes every class, finding and file name on the page open its source, at its line, in a panel. */
export function offerSourcePanel(): void {
  const dialog = document.body.appendChild(document.createElement('dialog'));
  dialog.className = 'source-panel';
  dialog.ariaLabel = 'Source';
  let shown: Request | undefined;
  const open = (request: Request | undefined): void => {
    shown = request;
    if (request && hasSource(request)) show(dialog, request);
  };

  addEventListener('click', (event) => {
    const isSelecting = getSelection()?.isCollapsed === false && !targetOf(event, 'button, [role=button]');
    if (event.target === dialog || targetOf(event, '[data-close]')) dialog.close();
    else if (!dialog.open && !isSelecting) open(requestOf(targetOf(event, '[data-file]')));
  });
  addEventListener('keydown', (event) => {
    const box = targetOf(event, 'svg [role=button]');
    if (!box || (event.key !== 'Enter' && event.key !== ' ')) return;
    event.preventDefault();
    open(requestOf(box));
  });
  open(keptOverReload('source', () => (dialog.open ? shown : undefined)));
}

function requestOf(element: HTMLElement | undefined): Request | undefined {
  const { file, line, class: className } = element?.dataset ?? {};
  return file === undefined ? undefined : { file, line: Number(line), className };
}

function show(dialog: HTMLDialogElement, request: Request): void {
  const { file, line, className } = request;
  const api = className && apiPageOf(className);
  fill(
    dialog,
    html`<div class="heading">
        <h2><code>${file}:${line}</code></h2>
        ${api && html`<a href="${api}">API page of ${className}</a>`}
        <button data-close>Close <kbd>Esc</kbd></button>
      </div>
      <div class="window"></div>`,
  );
  dialog.showModal();
  showSource(one('.window', dialog), request, SHARE_ABOVE);
  one('.listing', dialog).focus({ preventScroll: true });
}

/** TypeDoc's pages are of the reference, which a student's class of the same name may not resemble. */
function apiPageOf(className: string): string | undefined {
  const { chapter, side } = one('.switch').dataset;
  const pages = API_FOLDERS.map((folder) => `${folder}/${className}.html`);
  return side === 'reference' ? apiLink(chapter, pages) : undefined;
}
