import type { ComparedDiagram } from '../../model/comparison.js';
import type { Agreement } from '../../model/element.js';
import type { Picture, Study } from '../../workbook/gallery/gallery.js';
import { type Content, html, type Html } from '../html.js';
import { choices } from './choices.js';
import { figure } from './figure.js';
import { findingList } from './findings.js';
import type { Setting } from './setting.js';

/** The signs are those of the marked diagrams. */
const TALLIES: readonly (readonly [Agreement, sign: string, words: string])[] = [
  ['both', '✓', 'in both'],
  ['only-in-design', '✗', 'only in the design'],
  ['only-in-code', '★', 'only in the code'],
  ['different', '≠', 'different'],
  ['unchecked', '?', 'not checked'],
];

const VIEWS = [
  { value: 'all', text: 'Side by side' },
  { value: 'design', text: 'Design' },
  { value: 'code', text: 'Code' },
  { value: 'comparison', text: 'Comparison' },
] as const;

export function titleOfStudy({ compared, designs, comparison }: Study): string {
  return compared.marked.kind === 'class' ? 'Classes' : (designs[0] ?? comparison).title;
}

/** A design, the code's own diagram and their comparison, side by side, with the findings below. */
export function studySection(study: Study, setting: Setting): Html {
  const { designs, code, comparison, compared } = study;
  const id = comparison.name;
  const pane = (view: string, content: Content): Html =>
    html`<div class="pane" data-choice="${id}" data-when="all ${view}">${content}</div>`;
  const noCode = html`<p class="absent">No run has reached this part of the design yet.</p>`;
  return html`<section class="study" id="${id}">
    <div class="heading">
      <h2>${titleOfStudy(study)}</h2>
      <p class="tallies">${tallies(compared)}</p>
      ${choices(id, 'View', VIEWS)}
    </div>
    <div class="panes">
      ${pane('design', designPane(id, designs, setting))}
      ${pane('code', code ? figure(code, codeCaption(code, setting), setting) : noCode)}
      ${pane('comparison', figure(comparison, 'Comparison', setting))}
    </div>
    ${findingList(compared.findings, setting.sources)}
  </section>`;
}

/** The way to the stepper, for a picture of a run. */
export function stepLink(picture: Picture, { exhibition }: Setting): Html | false {
  const isWalk = exhibition.walks.some((walk) => walk.picture === picture);
  return isWalk && html`<a class="aside" href="steps.html#${picture.name}">Step through</a>`;
}

function codeCaption(code: Picture, setting: Setting): Html {
  return html`Code ${stepLink(code, setting)}`;
}

/** The class diagrams of one design are views of it, and take turns in one pane. */
function designPane(study: string, designs: readonly Picture[], setting: Setting): Content {
  if (designs.length < 2) return designs.map((design) => figure(design, 'Design', setting));
  const name = `${study} design`;
  const options = designs.map((design) => ({ value: design.name, text: design.name.replace(/^design-/, '') }));
  const figures = designs.map(
    (design) => html`<div data-choice="${name}" data-when="${design.name}">${figure(design, 'Design', setting)}</div>`,
  );
  return [figures, choices(name, 'Which class diagram', options)];
}

function tallies({ counts }: ComparedDiagram): Html[] {
  return TALLIES.filter(([agreement]) => counts[agreement] > 0).map(
    ([agreement, sign, words]) => html`<span class="chip ${agreement}">${sign} ${counts[agreement]} ${words}</span>`,
  );
}
