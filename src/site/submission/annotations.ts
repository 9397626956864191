import { LOOKS } from '../../model/annotation-looks.js';
import { groupBy } from '../../model/lists.js';
import { type Annotated, type Callout, headingOf } from '../../render/annotations/annotate.js';
import { badgeOf, calloutText } from '../../render/annotations/key.js';
import { type Content, html, type Html } from '../html.js';
import { findingBody, findingList } from './findings.js';
import type { Sources } from './sources.js';

/** The list beside an annotated picture: what differs, what only the code has, and what was not checked. */
export function calloutList({ callouts, remarks }: Annotated, sources: Sources): Content {
  const list = (some: readonly Callout[]): Html =>
    html`<ul class="findings plain">
      ${some.map((callout) => calloutItem(callout, sources))}
    </ul>`;
  const drawn = callouts.filter(({ parts, isDifference }) => isDifference && parts.length > 0);
  const added = groupBy(
    callouts.filter(({ parts }) => parts.length === 0),
    headingOf,
  );
  const unchecked = callouts.filter(({ isDifference }) => !isDifference);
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

function calloutItem(callout: Callout, sources: Sources): Html {
  const { id, verdict, parts, additions, findings } = callout;
  const drawn = (parts[0] ?? additions[0]?.anchor)?.element;
  const inCode =
    findings.flatMap(({ evidence = [] }) => evidence).find(({ label }) => label === 'code') ?? additions[0];
  const [part] = parts;
  const said = !part
    ? findings.slice(0, 1).map(({ fix }) => fix && html`<p class="fix">${fix}</p>`)
    : findings.length > 0
      ? findings.map((finding) => findingBody(finding, sources))
      : html`<p class="message">${calloutText(callout)}</p>
          <p>${sources.link(part.element)}</p>`;
  const added = additions.map(
    (each) => html`<p class="addition">${part && 'The code has'} <code>${each.text}</code> ${sources.link(each)}</p>`,
  );
  return html`<li class="finding ${verdict}" data-annotation="${id}" ${sources.opens(drawn, inCode)}>
    <span class="badge ${verdict}" role="img" aria-label="${badgeOf(callout)}, ${LOOKS[verdict].meaning}"
      >${badgeOf(callout)}</span
    >
    <div>${part ? [said, added] : [added, said]}</div>
  </li>`;
}
