// One piece of work on one page, for the student to print. Its details are also those of their feedback.
import { join } from 'node:path';
import type { Submission } from '../../course/submission.js';
import { DECISIONS } from '../../course/work/decisions.js';
import { exists } from '../../files/paths.js';
import { type Finding, isError } from '../../model/finding.js';
import type { Place } from '../../model/place.js';
import { NOT_STARTED } from '../../model/stage.js';
import type { TestResult } from '../../model/test-result.js';
import { counted, listed } from '../../model/words.js';
import { quoted } from '../../site/course-files.js';
import { type Content, html, type Html } from '../../site/html.js';
import type { RenderedDiagrams } from '../../site/pictures/diagram-plan.js';
import { renderMarkdown } from '../../site/prose/markdown.js';
import { statusSign } from '../../site/status.js';
import { type Judged, placeIn } from '../marking/assess.js';
import { LEANS_ON_GOAL } from '../marking/marks.js';
import { type Cause, causesOf } from '../../judge/causes.js';
import { standalonePage } from './standalone.js';

type Rendered = Pick<RenderedDiagrams, 'pictures' | 'views' | 'svgs'>;

const ALSO_TOLD = [NOT_STARTED, LEANS_ON_GOAL, 'not-understood'];
const MOST_CAUSES = 5;
const MOST_EXAMPLES = 2;

export function workReport(judged: Judged, rendered: Rendered, names: readonly string[]): Promise<string> {
  const rows = judged.stages.map(
    ({ name, status, summary }) =>
      html`<tr>
        <th scope="row">${statusSign(status)} ${name}</th>
        <td>${summary}</td>
      </tr>`,
  );
  return standalonePage(judged.examination.submission.chapter.title, [
    html`<p><strong>${listed(names)}</strong></p>
      <table>
        ${rows}
      </table>`,
    workDetails(judged, rendered),
  ]);
}

/** What to fix, the marked diagrams, and the student's decisions. */
export function workDetails({ examination, stages }: Judged, rendered: Rendered): Html {
  const { submission, own, acceptance } = examination;
  const results: Partial<Record<string, readonly TestResult[]>> = { tests: own, behaviour: acceptance };
  const told = new Set<string>();
  /** One syntax error stops the compiler, every test and every scenario. */
  const isNew = (place: Place | undefined, isStop: boolean): boolean => {
    const key = place && isStop ? `${place.file}:${place.line}` : undefined;
    return key === undefined || (!told.has(key) && !!told.add(key));
  };
  const sections = stages.map(({ name, findings }) => {
    const causes = causesOf(results[name] ?? []);
    const isOfTest = ({ rule, evidence = [] }: Finding): boolean =>
      causes.length > 0 && (rule === 'test-failed' || evidence[0]?.label === 'test');
    const open = findings.filter((each) => (isError(each) || ALSO_TOLD.includes(each.rule)) && !isOfTest(each));
    const items = [
      ...causes
        .filter(({ place, tests }) => isNew(place, tests[0].failure?.kind === 'does-not-load'))
        .map((each) => causeItem(each, submission)),
      ...open
        .filter((each) => isNew(each, each.rule.startsWith('does-not-')))
        .map((each) => findingItem(each, submission)),
    ];
    const more = items.length - MOST_CAUSES;
    return (
      items.length > 0 &&
      html`<h2>To fix: ${name}</h2>
        <ul class="findings plain">
          ${items.slice(0, MOST_CAUSES)}
        </ul>
        ${more > 0 && html`<p class="quiet">And ${counted(more, 'more thing')}. To see all: <code>node workbook check --all</code></p>`}`
    );
  });
  return html`${sections}${diagramSection(rendered)}${decisionSection(submission)}`;
}

function causeItem({ tests, place, passing }: Cause, submission: Submission): Html {
  const at = place && html`<code>${placeIn(submission, place)}</code>`;
  const lead = `${counted(tests.length, 'test')} ${tests[1] ? 'fail' : 'fails'}.`;
  const others = passing
    ? `only ${passing} of the tests that pass ${passing > 1 ? 'do' : 'does'}`
    : 'no test that passes does';
  const why =
    passing === undefined
      ? tests[0].failure?.message
      : `${tests[1] ? 'they all run' : 'it runs'} that line, and ${others}.`;
  const clue = at && html`${passing === undefined ? 'Your code stopped at' : 'Look first at'} ${at}: ${why}`;
  const examples = tests
    .slice(0, MOST_EXAMPLES)
    .map((test) => html`<p>“${test.name}” (${placeIn(submission, test)}). ${outcomeOf(test)}</p>`);
  return html`<li class="finding error">
    ${statusSign('failing')}
    <div>
      <p class="message">${lead} ${clue}</p>
      ${examples}
    </div>
  </li>`;
}

function outcomeOf({ failure }: TestResult): Content {
  if (failure?.kind !== 'assertion') return false;
  const { expected, actual, message } = failure;
  if (expected === undefined || actual === undefined) return message;
  const [wanted, found] = [linesOnlyIn(expected, actual), linesOnlyIn(actual, expected)];
  return html`It expected <code class="value">${wanted}</code>, and your code gave
    <code class="value">${found}</code>.`;
}

/** Of a value with many lines, the first few that differ. */
function linesOnlyIn(value: string, other: string): string {
  const others = other.split('\n');
  const lines = value.split('\n').filter((line, at) => line !== others[at]);
  return lines.slice(0, MOST_CAUSES).join('\n').trim().replace(/,$/, '') || value;
}

function findingItem(finding: Finding, submission: Submission): Html {
  const { severity, message, fix, evidence = [{ ...finding, label: 'at', text: '' }] } = finding;
  const lines = evidence.map(
    (each) =>
      html`<p class="evidence row">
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
function diagramSection({ pictures, views, svgs }: Rendered): Content {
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
