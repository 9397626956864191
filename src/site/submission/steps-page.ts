import type { Run } from '../../model/run.js';
import { withMessageHooks } from '../../render/message-hooks.js';
import { type Content, embedded, html, type Html } from '../html.js';
import type { DrawnRun } from '../pictures/diagram-plan.js';
import { figure } from './figure.js';
import { findingList } from './findings.js';
import { laidOutObjects } from './object-layout.js';
import { castOf } from './object-scenes.js';
import type { Setting } from './setting.js';
import { stepperDataOf } from './stepper-data.js';
import { withTargets } from './targets.js';

/** The recorded runs, to be walked one message at a time. The script fills in each step. */
export function stepsPage(setting: Setting): Content {
  const { drawnRuns, findings } = setting.rendered;
  const undrawn = findingList(
    findings.filter(({ rule }) => rule === 'not-drawn' || rule === 'never-called'),
    setting.sources,
  );
  if (drawnRuns.length === 0) {
    return html`${stopped(setting)}
      <p class="absent">
        There is no run to step through. One shows here when the code's objects send each other messages, and a sequence
        diagram or a scenario says where to start.
      </p>
      ${undrawn}`;
  }
  const options = drawnRuns.map(
    ({ picture: { name, title }, run }) =>
      html`<option value="${name}">${title.includes(run.name) ? title : `${run.name}: ${title}`}</option>`,
  );
  return html`<div class="stepper">
      <div class="controls row">
        <select aria-label="Run" autocomplete="off">
          ${options}
        </select>
        <button data-step="-1" aria-keyshortcuts="ArrowLeft">← Back</button>
        <button data-step="1" aria-keyshortcuts="ArrowRight" class="primary">Next →</button>
        <input type="range" min="1" value="1" aria-label="Step" autocomplete="off" />
        <span class="count"></span>
        <label><input type="checkbox" role="switch" name="predict" autocomplete="off" /> Predict</label>
        <span class="keys quiet">Use <kbd>←</kbd> <kbd>→</kbd>, or click an arrow</span>
        <span class="views" role="group" aria-label="Beside the diagram">
          <button data-view="code" aria-pressed="true">Code</button>
          <button data-view="objects" aria-pressed="false" aria-keyshortcuts="O">Objects</button>
        </span>
        <div class="prediction row" role="group" aria-label="What comes next?" hidden></div>
        <p class="notice elsewhere" role="status" hidden></p>
      </div>
      <div class="drawn-runs">${drawnRuns.map((drawnRun) => runSection(drawnRun, setting))}</div>
      <div class="step-view">
        <div class="sent" aria-live="polite"></div>
        <div class="lines"></div>
        <div class="card objects" tabindex="0" role="group" aria-label="The objects after this step"></div>
      </div>
      <div class="state"></div>
    </div>
    ${undrawn}`;
}

/** With nothing to step through, this is the only word of why. */
function stopped(setting: Setting): Html | undefined {
  const run = setting.rendered.examination.runs.find(({ failure }) => failure && failure.kind !== 'does-not-load');
  return run && ending(run, setting);
}

function runSection(drawnRun: DrawnRun, setting: Setting): Html {
  const { picture, run } = drawnRun;
  return html`<div class="drawn-run" data-drawn-run="${picture.name}" data-run="${run.name}" hidden>
    ${figure(picture, picture.title, setting, { prepare: (svg) => withTargets(withMessageHooks(svg, picture.diagram), picture, setting, 'lifelines') })}
    ${ending(run, setting)} ${embedded('stepper-data', stepperDataOf(drawnRun, setting.sources))}
    ${embedded('objects-data', laidOutObjects(castOf(run, picture.diagram), setting.graphviz, setting.sources))}
  </div>`;
}

function ending({ failure, stubs: [stub] }: Run, { sources }: Setting): Html | undefined {
  if (failure) return html`<p class="notice">This run stopped early. ${failure.message} ${sources.link(failure)}</p>`;
  return stub && html`<p class="notice">This run reached a stub: ${stub.subject}. ${sources.link(stub)}</p>`;
}
