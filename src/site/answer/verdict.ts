import type { Verdict } from '../../workbook/check/judge.js';
import type { Stage } from '../../workbook/check/stage.js';
import { html, type Html } from '../html.js';
import { statusSign, statusWords } from '../status.js';
import { findingList } from './findings.js';
import type { Sources } from './sources.js';

/** How the student's work stands, stage by stage, and the one thing to see to next. */
export function verdictSection({ stages, next, passed, designed }: Verdict, sources: Sources): Html {
  const milestone = designed && html`<p>Designed: your classes, their signatures and their doc comments stand.</p>`;
  return html`<section class="verdict" id="verdict" aria-label="How your work stands">
    <div class="stages">${stages.map((stage) => stageRow(stage, sources))}</div>
    <div class="next">
      <h2>${passed ? 'Finished' : 'Next'}</h2>
      ${passed ? html`<p>Every stage has passed.</p>` : milestone} ${next && findingList([next], sources)}
    </div>
  </section>`;
}

function stageRow({ name, status, summary, findings }: Stage, sources: Sources): Html {
  const row = html`${statusSign(status)} <strong>${name}</strong>
    <span class="status" aria-hidden="true">${statusWords(status)}</span> <span class="quiet">${summary}</span>`;
  if (findings.length === 0) return html`<div class="stage">${row}</div>`;
  return html`<details id="stage-${name}">
    <summary class="stage">${row}</summary>
    ${findingList(findings, sources)}
  </details>`;
}
