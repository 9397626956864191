import type { Finding } from '../../model/finding.js';
import { counted } from '../../model/words.js';
import { type Content, html, type Html } from '../html.js';
import type { Picture, RenderedDiagrams } from '../pictures/diagram-plan.js';
import { comparisonSection, stepLink, viewOfNext } from './comparison-view.js';
import { figure } from './figure.js';
import { findingList } from './findings.js';
import type { Setting } from './setting.js';
import { tutorSection } from './tutor.js';
import { verdictSection } from './verdict.js';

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
  return [
    verdict && verdictSection(verdict, sources, viewOfNext(setting) !== undefined),
    problems.length > 0 &&
      html`<p class="notice aside">
        <a href="#problems">${counted(problems.length, 'problem')}</a> may have kept something from being read, run or
        drawn.
      </p>`,
    tutor &&
      html`<p class="notice aside">
        <a href="#tutor">A tutor has ${counted(tutor.findings.length, 'question').replace(/^0/, 'no')}</a> on your
        design${tutor.tests && ', and a report on your tests'}.
      </p>`,
    comparisonSection(setting),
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
