import { statSync } from 'node:fs';
import { isInside } from '../../files/paths.js';
import type { Examination } from '../../judge/evidence.js';
import { SIDE_NAMES } from '../chapter-bar.js';
import { html, type Html } from '../html.js';

/** A page's title, its Print button, and the line that says on paper whose work it is, and of when. */
export function pageHeading(title: string, examination: Examination): Html {
  const { chapter, side } = examination.submission;
  const saved = side === 'work' && lastSaved(examination);
  const whose = side === 'work' ? html`The work of <strong class="author"></strong>.` : 'The reference answer.';
  return html`<div class="page-heading">
      <h1>${title} <span class="whose">${chapter.title} · ${SIDE_NAMES[side]}</span></h1>
      ${side === 'work' && html`<input class="author-name" autocomplete="name" aria-label="Your name, for the print" placeholder="Your name, for the print" />`}
      <button data-print>Print</button>
    </div>
    <p class="byline">
      ${whose} ${saved && html`Last saved <time datetime="${saved}">${saved}</time>.`} Printed
      <time class="now"></time>.
    </p>`;
}

function lastSaved({ design, code, submission }: Examination): string | false {
  const own = [...design.files, ...code.files].filter((file) => isInside(submission.folder, file));
  const times = own.flatMap((file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? []);
  return times.length > 0 && new Date(Math.max(...times)).toISOString();
}
