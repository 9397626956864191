import type { Verdict } from '../../judge/stages/verdict.js';
import type { Finding } from '../../model/finding.js';
import type { Stage } from '../../model/stage.js';
import { counted } from '../../model/words.js';
import { type Content, html, type Html } from '../html.js';
import type { Picture, RenderedDiagrams } from '../pictures/diagram-plan.js';
import { statusSign, statusWords } from '../status.js';
import { comparisonSection, stepLink } from './comparison-view.js';
import { viewsDueNow } from './due-now.js';
import { figure } from './figure.js';
import { findingList } from './findings.js';
import type { Setting } from './setting.js';
import type { Sources } from './sources.js';
import { tutorSection } from './tutor.js';

const SHELVES: readonly (readonly [Picture['role'], title: string])[] = [
  ['design', 'Other designs'],
  ['code', 'More from the code'],
  ['analysis', 'Analysis'],
  ['faulty', 'The diagrams to fix'],
];

/** Every picture of a submission: first the designs with their annotations, and then those that stand alone. */
export function diagramsPage(setting: Setting): Content {
  const { rendered, verdict, tutor, sources } = setting;
  const loose = looseFindings(rendered);
  const [notes = [], problems = []] = [true, false].map((isNote) =>
    loose.filter(({ severity }) => (severity === 'note') === isNote),
  );
  const sections = [
    ...findingSection('Problems', problems, setting),
    ...findingSection('Notes', notes, setting),
    ...shelves(setting),
  ];
  const views = viewsDueNow(setting);
  const shortcuts = [
    problems.length > 0 && html`<a class="aside" href="#problems">${counted(problems.length, 'problem')}</a>`,
    tutor &&
      tutor.findings.length > 0 &&
      html`<a class="aside" href="#tutor">A tutor has ${counted(tutor.findings.length, 'question')}</a>`,
  ];
  return [
    html`<div class="standing row">${verdict && verdictSection(verdict, sources, views.length > 0)} ${shortcuts}</div>`,
    comparisonSection(views, setting),
    tutorSection(setting),
    sections,
  ];
}

function findingSection(title: string, findings: readonly Finding[], { sources }: Setting): Html[] {
  const list = findingList(findings, sources);
  return list ? [section(title.toLowerCase(), title, list)] : [];
}

/** What no annotated picture shows: what could not be read, compiled, run or drawn. */
function looseFindings({ findings, examination: { code, comparison } }: RenderedDiagrams): Finding[] {
  const placed = new Set(comparison.diagrams.flatMap((compared) => compared.findings));
  return [...findings, ...code.problems, ...comparison.findings.filter((finding) => !placed.has(finding))];
}

function shelves(setting: Setting): Html[] {
  const { pictures, views, changes } = setting.rendered;
  const shown = new Set([changes, ...views.flatMap(({ design, code }) => [design, code])]);
  return SHELVES.flatMap(([role, title]) => {
    const figures = pictures
      .filter((picture) => picture.role === role && !shown.has(picture))
      .map((picture) => figure(picture, [picture.title, ' ', stepLink(picture, setting)], setting));
    return figures.length > 0 ? [section(`more-${role}`, title, html`<div class="shelf">${figures}</div>`)] : [];
  });
}

function section(id: string, title: string, content: Content): Html {
  return html`<section id="${id}">
    <h2>${title}</h2>
    ${content}
  </section>`;
}

/**
 * How the student's work stands, in one line that unfolds to the stages and the one thing to see to next.
 * @param hasPicture Whether there is a diagram, with that thing beside it. If not, the line starts unfolded.
 */
function verdictSection(verdict: Verdict, sources: Sources, hasPicture: boolean): Html {
  const { stages, next, passed, designed } = verdict;
  const milestone = designed && html`<p>Designed: your classes, their signatures and their doc comments stand.</p>`;
  const isOpen = next !== undefined && !hasPicture;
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
