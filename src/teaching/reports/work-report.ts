// One piece of work on one page: for the student to print, or with its marks, as feedback.
import { join } from 'node:path';
import type { Submission } from '../../course/submission.js';
import { DECISIONS } from '../../course/work/belongings.js';
import { exists } from '../../files/paths.js';
import { type Finding, isError } from '../../model/finding.js';
import { distinctBy } from '../../model/lists.js';
import { NOT_STARTED, type Stage } from '../../model/stage.js';
import { counted, listed } from '../../model/words.js';
import { quoted } from '../../site/course-files.js';
import { type Content, html, type Html } from '../../site/html.js';
import type { RenderedDiagrams } from '../../site/pictures/diagram-plan.js';
import { renderMarkdown } from '../../site/prose/markdown.js';
import { statusSign } from '../../site/status.js';
import { type Judged, placeIn } from '../marking/assess.js';
import { type Marks, rounded } from '../marking/marks.js';
import { standalonePage } from './standalone.js';

export interface Report extends Judged {
  readonly rendered: Pick<RenderedDiagrams, 'pictures' | 'views' | 'svgs'>;
  /** Whose it is. */
  readonly names: readonly string[];
  /** Absent on the page that the student prints. */
  readonly marks?: Marks;
}

const MOST_FINDINGS = 10;

export function workReport(report: Report): Promise<string> {
  const { examination, stages, names, marks } = report;
  const { submission } = examination;
  return standalonePage(submission.chapter.title, [
    html`<p><strong>${listed(names)}</strong></p>`,
    marks && html`<p class="total">Mark: <strong>${marks.mark}</strong> out of ${marks.outOf}</p>`,
    marks?.given !== undefined &&
      html`<p>
        The files that you began from would get ${marks.given}. What was given earns nothing, so each lost mark counts
        ${rounded(marks.outOf / (marks.outOf - marks.given))} times.
      </p>`,
    stageTable(stages, marks),
    stages.map((stage) => findingSection(stage, submission)),
    diagramSection(report.rendered),
    decisionSection(submission),
  ]);
}

function stageTable(stages: readonly Stage[], marks: Marks | undefined): Html {
  const rows = stages.map(({ name, status, summary }) => {
    const earned = marks?.stages.find((each) => each.name === name);
    return html`<tr>
      <th scope="row">${statusSign(status)} ${name}</th>
      ${earned && html`<td class="number">${earned.mark} of ${earned.outOf}</td>`}
      <td>${summary}</td>
    </tr>`;
  });
  return html`<table>
    ${rows}
  </table>`;
}

function findingSection({ name, findings }: Stage, submission: Submission): Content {
  const open = distinctBy(
    findings.filter((each) => isError(each) || each.rule === NOT_STARTED || each.rule === 'not-understood'),
    // One syntax error keeps every test file from loading.
    (each) => (each.rule === 'does-not-load' ? placeIn(submission, each) : each),
  );
  const more = open.length - MOST_FINDINGS;
  return (
    open.length > 0 &&
    html`<h2>To fix: ${name}</h2>
      <ul class="findings">
        ${open.slice(0, MOST_FINDINGS).map((each) => findingItem(each, submission))}
      </ul>
      ${more > 0 && html`<p class="quiet">${counted(more, 'more finding')} of this stage ${more > 1 ? 'are' : 'is'} not shown.</p>`}`
  );
}

function findingItem(finding: Finding, submission: Submission): Html {
  const { severity, message, fix, evidence = [{ ...finding, label: 'at', text: '' }] } = finding;
  const lines = evidence.map(
    (each) =>
      html`<p class="evidence">
        <span class="side">${each.label}</span> <code>${placeIn(submission, each)}</code> <code>${each.text}</code>
      </p>`,
  );
  return html`<li class="finding ${severity}">
    ${statusSign(isError(finding) ? 'failing' : 'not-started')}
    <div>
      <p class="message">${message}</p>
      ${lines}
      <p class="fix">${fix}</p>
    </div>
  </li>`;
}

/** Each diagram that the student drew, with its marks where it was compared with the code. */
function diagramSection({ pictures, views, svgs }: Report['rendered']): Content {
  const figures = pictures
    .filter(({ role }) => role === 'design')
    .map((picture) => {
      const svg = svgs.get(views.find(({ design }) => design === picture)?.name ?? picture.name);
      if (svg === undefined) return html`<p class="notice">"${picture.title}" could not be drawn.</p>`;
      return html`<figure>
        <img alt="${picture.title}" src="data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}" />
      </figure>`;
    });
  return (
    figures.length > 0 &&
    html`<h2>The design, held against the code</h2>
      ${figures}`
  );
}

function decisionSection({ folder }: Submission): Content {
  const file = join(folder, DECISIONS);
  if (!exists(file)) return false;
  const quote = quoted(file);
  if ('refusal' in quote) return html`<p class="notice">${DECISIONS} cannot be shown. ${quote.refusal}</p>`;
  const { body } = renderMarkdown(quote.text, { page: () => undefined, picture: () => undefined });
  return html`<article class="prose">${body}</article>`;
}
