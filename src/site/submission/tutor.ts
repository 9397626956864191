// What a tutor would say of code that compiles: questions on the class diagram, the measures, and the tests.
import { type Classifier, simpleName } from '../../model/class-diagram.js';
import { type Measures, measureTexts, type Observation } from '../../model/critique.js';
import { diffOf, type Mutation, strengthSentences, type TestStrength } from '../../model/mutation.js';
import { badge, badgeWidth, withLayer } from '../../render/annotations/overlay.js';
import { regionsOf } from '../../render/regions/regions-of.js';
import { frameOf } from '../../render/regions/shapes.js';
import { type Content, html, Html } from '../html.js';
import { listing } from '../listing.js';
import type { Picture } from '../pictures/diagram-plan.js';
import { figure } from './figure.js';
import type { Setting } from './setting.js';
import type { Sources } from './sources.js';
import { withTargets } from './targets.js';

const BADGE = { height: 15, gap: 2 };

/** `?1` for the first observation, on every page. */
export function signOf(index: number): string {
  return `?${index + 1}`;
}

export function tutorSection(setting: Setting): Html | undefined {
  const { tutor, rendered, sources } = setting;
  if (!tutor) return undefined;
  const { findings, measures, reference, tests } = tutor;
  const picture = rendered.pictures.find(({ role, diagram }) => role === 'code' && diagram?.kind === 'class');
  const prepare = (svg: string): string =>
    picture ? withSigns(withTargets(svg, picture, setting), svg, picture, setting) : svg;
  const questions =
    findings.length === 0
      ? html`<p>None of the signs of trouble that critique knows is in this code.</p>`
      : html`<ul class="findings plain">
          ${findings.map((each, index) => observationItem(each, index, sources))}
        </ul>`;
  return html`<section id="tutor">
    <h2>A tutor would ask</h2>
    <div class="tutor">
      ${picture && findings.length > 0 && figure(picture, 'Your classes, with the number of each question', setting, { prepare })}
      <div>${questions} ${measuresTable(measures, reference)} ${tests && strengthPart(tests, sources)}</div>
    </div>
  </section>`;
}

function observationItem(observation: Observation, index: number, sources: Sources): Html {
  const { message, question, principle, evidence = [] } = observation;
  return html`<li class="finding" data-annotation="${signOf(index)}" ${sources.opens(observation)}>
    <span class="badge only-in-code">${signOf(index)}</span>
    <div>
      <p class="message">${message}</p>
      <p class="evidence row">${evidence.map((each) => sources.link(each))}</p>
      <p>
        <strong>${question}</strong>
        <span class="quiet">See ${sources.manualLink('docs/principles.md', principle)}.</span>
      </p>
    </div>
  </li>`;
}

/** Each class has the signs of its observations in a row, over the right end of its top edge. */
function withSigns(shown: string, plain: string, { diagram, source }: Picture, { tutor, sources }: Setting): string {
  if (diagram?.kind !== 'class') return shown;
  const regions = regionsOf(plain, diagram, source);
  const taken = new Map<Classifier, number>();
  const signs = (tutor?.findings ?? []).flatMap((observation, index) =>
    observation.classes
      .flatMap((name) => diagram.classes.filter((each) => simpleName(each.name) === name))
      .map((each) => {
        const [box] = regions.get(each)?.boxes ?? [];
        if (!box) return false;
        const right = taken.get(each) ?? box.right;
        const left = right - badgeWidth(signOf(index));
        const place = { left, right, top: box.top - BADGE.height + 4, bottom: box.top + 4 };
        taken.set(each, left - BADGE.gap);
        return html`<g
          class="mark"
          data-annotation="${signOf(index)}"
          ${sources.opens(observation)}
          role="button"
          tabindex="0"
          aria-label="${signOf(index)} ${observation.message}"
          >${new Html(badge(place, signOf(index), 'only-in-code'))}</g
        >`;
      }),
  );
  return withLayer(shown, frameOf(shown), html`<g class="marks">${signs}</g>`.markup);
}

function measuresTable(yours: Measures, reference: Measures | undefined): Html {
  const theirs = reference && measureTexts(reference);
  const rows = measureTexts(yours).map(
    ([name, value], index) =>
      html`<tr>
        <th scope="row">${name}</th>
        <td>${value}</td>
        ${theirs && html`<td>${theirs[index]?.[1]}</td>`}
      </tr>`,
  );
  return html`<h3>Your design${theirs && ' beside the reference'}</h3>
    <table>
      <thead>
        <tr>
          <th scope="col">Measure</th>
          <th scope="col">Yours</th>
          ${theirs && html`<th scope="col">The reference</th>`}
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>
    <p class="quiet">These are facts to think about, not a score.</p>`;
}

function strengthPart(strength: TestStrength, sources: Sources): Content {
  const diff = (mutation: Mutation): Html =>
    html`${sources.link(mutation)}
    ${listing(
      'ts',
      diffOf(mutation).map((text, index) => ({ text, change: index === 0 ? 'removed' : 'added' })),
    )}`;
  return html`<h3>Your tests</h3>
    <p>
      ${strengthSentences(strength).join(' ')} ${strength.telling.length > 0 && 'Which test would catch each of these?'}
    </p>
    ${strength.telling.map(diff)}`;
}
