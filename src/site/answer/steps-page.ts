import type { Run } from '../../model/run.js';
import type { Walk } from '../../workbook/gallery/gallery.js';
import { type Content, embedded, html, type Html } from '../html.js';
import { figure } from './figure.js';
import type { Setting } from './setting.js';
import { tourOf } from './tour.js';

/** The recorded runs, to be walked one message at a time. The script fills in each step. */
export function stepsPage(setting: Setting): Content {
  const { walks } = setting.exhibition;
  if (walks.length === 0) {
    return html`<p class="absent">
      No scenario has made a call yet. A run shows here once the code has objects that send each other messages.
    </p>`;
  }
  const options = walks.map(({ picture }) => html`<option value="${picture.name}">${picture.title}</option>`);
  return html`<div class="stepper">
    <div class="controls">
      <select aria-label="Run" autocomplete="off">
        ${options}
      </select>
      <button data-step="-1" aria-keyshortcuts="ArrowLeft">← Back</button>
      <button data-step="1" aria-keyshortcuts="ArrowRight" class="primary">Next →</button>
      <input type="range" min="1" value="1" aria-label="Step" autocomplete="off" />
      <span class="count"></span>
      <span class="keys quiet">Use <kbd>←</kbd> <kbd>→</kbd>, or click an arrow</span>
    </div>
    <div class="walks">${walks.map((walk) => walkSection(walk, setting))}</div>
    <div class="moment">
      <div class="sent" aria-live="polite"></div>
      <div class="lines"></div>
    </div>
    <div class="state"></div>
  </div>`;
}

function walkSection(walk: Walk, setting: Setting): Html {
  const { picture, run } = walk;
  return html`<div class="walk" data-walk="${picture.name}" hidden>
    ${figure(picture, picture.title, setting)} ${ending(run, setting)}
    ${embedded('tour', tourOf(walk, setting.sources))}
  </div>`;
}

function ending({ fault, stubs: [stub] }: Run, { sources }: Setting): Html | undefined {
  if (fault) return html`<p class="notice">This run stopped early. ${fault.message} ${sources.link(fault)}</p>`;
  return stub && html`<p class="notice">This run reached a stub: ${stub.subject}. ${sources.link(stub)}</p>`;
}
