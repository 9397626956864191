import type { Verdict } from '../../judge/stages/verdict.js';
import type { Stage } from '../../model/stage.js';
import { html, type Html } from '../html.js';
import { statusSign, statusWords } from '../status.js';
import { findingList } from './findings.js';
import type { Sources } from './sources.js';

/**
 * How the student's work stands, in one line that unfolds to the stages and the one thing to see to next.
 * @param isNextPictured Whether a diagram shows that thing. If none does, the line starts unfolded.
 */
export function verdictSection(verdict: Verdict, sources: Sources, isNextPictured: boolean): Html {
  const { stages, next, passed, designed } = verdict;
  const milestone = designed && html`<p>Designed: your classes, their signatures and their doc comments stand.</p>`;
  const isOpen = next !== undefined && !isNextPictured;
  return html`<details class="verdict" id="${isOpen ? 'verdict-and-next' : 'verdict'}" ${isOpen && 'open'}>
    <summary>
      ${stages.map(({ name, status }) => html`<span>${statusSign(status)} ${name}</span>`)}
      <span class="headline"><strong>${passed ? 'Finished' : 'Next'}</strong> ${next?.message}</span>
    </summary>
    <div class="in-full">
      <div class="stages">${stages.map((stage) => stageRow(stage, sources))}</div>
      <div class="next">
        <h2>${passed ? 'Finished' : 'Next'}</h2>
        ${passed ? html`<p>Every stage has passed.</p>` : milestone} ${next && findingList([next], sources)}
      </div>
    </div>
  </details>`;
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
