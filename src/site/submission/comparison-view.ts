import { LOOKS } from '../../model/annotation-looks.js';
import { claimsText } from '../../model/comparison.js';
import { type Finding, isError } from '../../model/finding.js';
import { counted } from '../../model/words.js';
import { html, type Html } from '../html.js';
import type { ComparisonView, Picture } from '../pictures/diagram-plan.js';
import { stemOf } from '../pictures/picture-names.js';
import { calloutList } from './annotations.js';
import { findingsOf, type ShownView } from './due-now.js';
import { figure } from './figure.js';
import { findingList } from './findings.js';
import type { Setting } from './setting.js';
import { withAnnotations } from './targets.js';

/** Each drawn diagram with its annotations, one at a time, and a tab for each. The script shows the one that is chosen. */
export function comparisonSection(views: readonly ShownView[], setting: Setting): Html | false {
  const first =
    views.find(({ hasNext }) => hasNext) ??
    views.find((view) => findingsOf(view).some(isError)) ??
    views.find(differencesIn) ??
    views[0];
  if (!first) return false;
  // What is to be done next may be no mark on any picture, as a stub or a failing test is not.
  const next = views.some(({ hasNext }) => hasNext) ? undefined : setting.verdict?.next;
  const sections = views.map((view) =>
    viewSection(view, setting, {
      isFirst: view === first,
      printsCode: view === views.find(({ code }) => code === view.code),
      next: view === first ? next : undefined,
    }),
  );
  return html`<div class="comparisons" data-first="${first.name}">
    <nav class="diagram-tabs row" aria-label="Diagrams">${views.map(tab)}</nav>
    ${sections}
  </div>`;
}

/** The way to the stepper, for a picture of a run. */
export function stepLink(picture: Picture, { rendered }: Setting): Html | false {
  const isWalk = rendered.drawnRuns.some((drawnRun) => drawnRun.picture === picture);
  return isWalk && html`<a class="aside" href="steps.html#${picture.name}">Step through</a>`;
}

function differencesIn({ annotated: { callouts, remarks } }: ComparisonView): number {
  return callouts.filter(({ isDifference }) => isDifference).length + remarks.filter(isError).length;
}

function tallyOf({ annotated: { annotations } }: ComparisonView): { agreed: number; unchecked: number } {
  const count = (verdict: string): number =>
    [...annotations.values()].filter((mark) => mark?.verdict === verdict).length;
  return { agreed: count('both'), unchecked: count('unchecked') };
}

function tab(view: ShownView): Html {
  const differences = differencesIn(view);
  const { agreed, unchecked } = tallyOf(view);
  const { callouts } = view.annotated;
  const isChecked = agreed > 0 && unchecked === 0 && callouts.length === 0 && !view.waits;
  // The tab bears the sign of its first mark.
  const firstMark = callouts.find(({ isDifference }) => isDifference)?.verdict ?? 'only-in-design';
  const verdict = differences > 0 ? firstMark : isChecked ? 'both' : 'unchecked';
  const words =
    differences > 0
      ? counted(differences, 'difference')
      : isChecked
        ? 'agrees'
        : view.waits
          ? 'waits'
          : 'not all checked';
  return html`<a href="#${view.name}" title="${view.design.title}: ${words}">
    <span class="badge ${verdict}" role="img" aria-label="${words}"
      >${LOOKS[verdict].sign}${differences > 0 && ` ${differences}`}</span
    >
    ${stemOf(view.design.source.file)}
  </a>`;
}

interface Placing {
  readonly isFirst: boolean;
  /** Several designs may share one picture of the code, which paper needs only once. */
  readonly printsCode: boolean;
  /** A finding to put above the diagram's own. */
  readonly next?: Finding;
}

function viewSection(view: ShownView, setting: Setting, { isFirst, printsCode, next }: Placing): Html {
  const { name, design, code, annotated } = view;
  const { unchecked } = tallyOf(view);
  const tallies = [
    counted(differencesIn(view), 'difference').replace(/^0/, 'No'),
    // Several class diagrams are compared as one, so each of them has only its own annotations to count.
    view.compared.designs.length > 1 ? unchecked > 0 && `${unchecked} not checked` : claimsText([view.compared]),
  ];
  const flip = (text: string): Html => html`<button data-flip aria-keyshortcuts="c">${text} <kbd>C</kbd></button>`;
  const marked = figure(design, html`The design, marked ${flip('Show the code’s diagram')}`, setting, {
    prepare: (svg) => withAnnotations(svg, view, setting),
    // The file with the marks has those that are not due yet, too.
    download: view.waits ? design.name : name,
  });
  const ofCode = code
    ? figure(code, html`The code ${flip('Show the design')} ${stepLink(code, setting)}`, setting)
    : html`<div class="absent"><p>No run has reached this part of the design yet. ${flip('Show the design')}</p></div>`;
  return html`<section class="comparison" id="${name}" ${!isFirst && 'hidden'}>
    <div class="heading">
      <h2>${design.title}</h2>
      <p class="quiet">${view.waits ?? tallies.filter(Boolean).join(' · ')}</p>
    </div>
    <div class="of-design">${marked}</div>
    <div class="annotations" tabindex="0" role="group" aria-label="Findings of ${design.title}">
      ${
        next &&
        html`<div class="next">
          <h3>Next</h3>
          ${findingList([next], setting.sources)}
        </div>`
      }
      ${calloutList(annotated, setting.sources)}
      <p class="quiet aside">Click any part of the picture to see its line in the design and in the code.</p>
    </div>
    <div class="of-code ${!(code && printsCode) && 'aside'}">${ofCode}</div>
  </section>`;
}
