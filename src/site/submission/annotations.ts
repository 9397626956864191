import { groupBy } from '../../model/group-by.js';
import { LOOKS } from '../../model/mark-looks.js';
import { type Annotated, type Annotation, headingOf } from '../../render/marks/annotate.js';
import { annotationText, badgeOf } from '../../render/marks/key.js';
import { type Content, html, type Html } from '../html.js';
import { findingBody, findingList } from './findings.js';
import type { Sources } from './sources.js';

/** The list beside a marked picture: what differs, what only the code has, and what was not checked. */
export function annotationList({ annotations, remarks }: Annotated, sources: Sources): Content {
  const list = (some: readonly Annotation[]): Html =>
    html`<ul class="findings">
      ${some.map((annotation) => annotationItem(annotation, sources))}
    </ul>`;
  const drawn = annotations.filter(({ parts, isDifference }) => isDifference && parts.length > 0);
  const added = groupBy(
    annotations.filter(({ parts }) => parts.length === 0),
    headingOf,
  );
  const unchecked = annotations.filter(({ isDifference }) => !isDifference);
  return [
    findingList(remarks, sources),
    drawn.length > 0 &&
      html`<h3>Differences</h3>
        ${list(drawn)}`,
    added.size > 0 && html`<h3>Only in the code</h3>`,
    [...added].map(
      ([heading, some]) =>
        html`<h4>${heading}</h4>
          ${list(some)}`,
    ),
    unchecked.length > 0 &&
      html`<h3>Not checked</h3>
        ${list(unchecked)}`,
  ];
}

function annotationItem(annotation: Annotation, sources: Sources): Html {
  const { id, verdict, parts, additions, findings } = annotation;
  const drawn = (parts[0] ?? additions[0]?.anchor)?.element;
  const inCode =
    findings.flatMap(({ evidence = [] }) => evidence).find(({ label }) => label === 'code') ?? additions[0];
  const [part] = parts;
  const said = !part
    ? findings.slice(0, 1).map(({ fix }) => fix && html`<p class="fix">${fix}</p>`)
    : findings.length > 0
      ? findings.map((finding) => findingBody(finding, sources))
      : html`<p class="message">${annotationText(annotation)}</p>
          <p>${sources.link(part.element)}</p>`;
  const added = additions.map(
    (each) => html`<p class="addition">${part && 'The code has'} <code>${each.text}</code> ${sources.link(each)}</p>`,
  );
  return html`<li class="finding ${verdict}" data-annotation="${id}" ${sources.opens(drawn, inCode)}>
    <span class="badge ${verdict}" role="img" aria-label="${badgeOf(annotation)}, ${LOOKS[verdict].meaning}"
      >${badgeOf(annotation)}</span
    >
    <div>${part ? [said, added] : [added, said]}</div>
  </li>`;
}
