import type { Finding } from '../../model/finding.js';
import type { Exhibition, Picture } from '../../workbook/gallery/gallery.js';
import { type Content, html, type Html } from '../html.js';
import { figure } from './figure.js';
import { findingList } from './findings.js';
import type { Setting } from './setting.js';
import { stepLink, studySection, titleOfStudy } from './study.js';
import { verdictSection } from './verdict.js';

interface Section {
  readonly id: string;
  readonly title: string;
  readonly content: Html;
}

const SHELVES: readonly (readonly [Picture['role'], title: string])[] = [
  ['design', 'Other designs'],
  ['code', 'More from the code'],
  ['analysis', 'Analysis'],
  ['faulty', 'The diagrams to mend'],
];

/** Every picture of an answer: first each design beside its code, and then those that stand alone. */
export function diagramsPage(setting: Setting): Content {
  const { exhibition, verdict, sources } = setting;
  const studies = exhibition.studies.map((study) => ({
    id: study.comparison.name,
    title: titleOfStudy(study),
    content: studySection(study, setting),
  }));
  const loose = looseFindings(exhibition);
  const problems = findingSection(
    'Problems',
    loose.filter(({ severity }) => severity !== 'note'),
    setting,
  );
  const notes = findingSection(
    'Notes',
    loose.filter(({ severity }) => severity === 'note'),
    setting,
  );
  const sections = [...problems, ...studies, ...notes, ...shelves(setting)];
  const links = sections.map(({ id, title }) => html`<a href="#${id}">${title}</a>`);
  return [
    verdict && verdictSection(verdict, sources),
    html`<nav class="jumps" aria-label="On this page">${links}</nav>`,
    sections.map(({ content }) => content),
  ];
}

function findingSection(title: string, findings: readonly Finding[], { sources }: Setting): Section[] {
  const list = findingList(findings, sources);
  return list ? [section(title.toLowerCase(), title, list)] : [];
}

/** What no study shows: what could not be read, compiled, run or drawn. */
function looseFindings({ findings, examination: { code, comparison } }: Exhibition): Finding[] {
  const placed = new Set(comparison.diagrams.flatMap((compared) => compared.findings));
  return [...findings, ...code.problems, ...comparison.findings.filter((finding) => !placed.has(finding))];
}

function shelves(setting: Setting): Section[] {
  const { pictures, studies, changes } = setting.exhibition;
  const shown = new Set([changes, ...studies.flatMap(({ designs, code }) => [...designs, code])]);
  return SHELVES.flatMap(([role, title]) => {
    const figures = pictures
      .filter((picture) => picture.role === role && !shown.has(picture))
      .map((picture) => figure(picture, [picture.title, ' ', stepLink(picture, setting)], setting));
    return figures.length > 0 ? [section(`more-${role}`, title, html`<div class="shelf">${figures}</div>`)] : [];
  });
}

function section(id: string, title: string, content: Content): Section {
  return {
    id,
    title,
    content: html`<section id="${id}">
      <h2>${title}</h2>
      ${content}
    </section>`,
  };
}
