// For the lecturer alone: where to look, how the marks spread, and what the next lecture should answer.
import type { Chapter } from '../../course/chapter.js';
import { groupsOf } from '../../model/lists.js';
import { counted } from '../../model/words.js';
import { hrefBetween } from '../../site/addresses.js';
import { type Content, type Html, html } from '../../site/html.js';
import { flagsOf } from '../marking/marks-files.js';
import { rounded } from '../marking/marks.js';
import { type Signed, type Version, vivaOf } from '../marking/result.js';
import { versionLine } from './feedback.js';
import { standalonePage } from './standalone.js';

const BANDS = 10;
const MOST_COMMON = 8;

export function classReport({ title }: Chapter, version: Version, results: readonly Signed[]): Promise<string> {
  const main = html`<div class="overview row">
      <section>${spreadOf(results)}</section>
      <section>${commonFindingsOf(results)}</section>
    </div>
    <h2>Hand-ins</h2>
    <p>
      Choose a heading to sort by it. <em>Stated</em> is the share of the program's associations and operations that the
      design shows, and <em>checked</em> the share of its claims that the runs could check. A high mark beside a low
      share is worth a look. Give your own marks and comments in <code>adjustments.csv</code>, and run
      <code>mark</code> again.
    </p>
    <div class="table" role="region" aria-label="Hand-ins" tabindex="0">${tableOf(results)}</div>
    ${versionLine(version)}`;
  return standalonePage(title, main, 'site/browser/sort-table.js');
}

function tableOf(results: readonly Signed[]): Html {
  const [first] = results;
  const numbers = [
    `Out of ${first?.total.outOf}`,
    ...(first?.marks.stages.map(({ name }) => name) ?? []),
    'stated',
    'checked',
  ];
  const heading = (text: string): Html =>
    html`<th scope="col" class="${numbers.includes(text) ? 'number' : ''}"><button>${text}</button></th>`;
  return html`<table class="sortable">
    <thead>
      <tr>
        ${['Student', ...numbers, 'decisions', "Tutor's first remark", 'To look at'].map(heading)}
      </tr>
    </thead>
    <tbody>
      ${results.map(rowOf)}
    </tbody>
  </table>`;
}

function rowOf(result: Signed): Html {
  const { student, total, marks, profile, problem, feedback } = result;
  const number = (value: number | undefined, unit: string = ''): Html =>
    html`<td class="number" data-value="${value ?? -1}">${value === undefined ? '–' : value + unit}</td>`;
  const percent = (share?: number): Html => number(share === undefined ? share : Math.round(100 * share), '%');
  return html`<tr>
    <th scope="row">
      <a href="${hrefBetween('index.html', feedback)}">${student}</a>
      <a class="quiet" href="${hrefBetween('index.html', vivaOf(result))}" aria-label="Viva sheet of ${student}"
        >viva</a
      >
    </th>
    ${[total, ...marks.stages].map(({ mark }) => number(mark))} ${percent(profile?.stated)} ${percent(profile?.checked)}
    <td>${profile ? (profile.hasDecisions ? 'written' : html`<strong>blank</strong>`) : '–'}</td>
    <td class="words">${profile?.remark}</td>
    <td class="words">
      ${problem !== undefined && html`<p><span class="sign failing">✗</span> ${problem}</p>`}
      ${flagsOf(result).map(({ flag, detail }) => html`<p><code class="flag">${flag}</code> ${detail}</p>`)}
    </td>
  </tr>`;
}

function spreadOf(results: readonly Signed[]): Html {
  const marks = results.map(({ total }) => total.mark).sort((a, b) => a - b);
  const outOf = results[0]?.total.outOf ?? 0;
  const middle = (marks.length - 1) / 2;
  const median = rounded(((marks[Math.floor(middle)] ?? 0) + (marks[Math.ceil(middle)] ?? 0)) / 2);
  const counts = Array.from(
    { length: BANDS },
    (_, band) => marks.filter((mark) => Math.min(BANDS - 1, Math.floor((mark * BANDS) / outOf)) === band).length,
  );
  const bars = counts.map(
    (count, band) =>
      html`<li>
        <span class="bar" style="height: ${(6 * count) / Math.max(...counts)}rem"><span>${count || ''}</span></span
        >${rounded((band * outOf) / BANDS)}+
      </li>`,
  );
  return html`<h2>The spread of marks</h2>
    <p>${counted(marks.length, 'hand-in')}, from ${marks[0]} to ${marks.at(-1)}. The median is ${median}.</p>
    <ol class="spread plain">
      ${bars}
    </ol>`;
}

function commonFindingsOf(results: readonly Signed[]): Content {
  const rows = groupsOf(
    results.flatMap(({ profile }) => profile?.kinds ?? []),
    ({ kind }) => kind,
  )
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_COMMON)
    .map(
      ({ 0: { kind, example }, length }) =>
        html`<tr>
          <td class="number">${length}</td>
          <td><code>${kind}</code> ${example}</td>
        </tr>`,
    );
  return html`<h2>What the class most often had</h2>
    ${
      rows[0]
        ? html`<table>
            <tr>
              <th class="number">Hand-ins</th>
              <th>Finding, with one example</th>
            </tr>
            ${rows}
          </table>`
        : html`<p>No hand-in has a finding.</p>`
    }`;
}
