import type { EvidenceLine, Finding, Severity } from '../../model/finding.js';
import { isSamePlace } from '../../model/parts.js';
import { counted } from '../../model/words.js';
import { callAddress } from '../addresses.js';
import { withWholeFlags } from '../flags.js';
import { html, type Html } from '../html.js';
import type { Sources } from './sources.js';

const SIGNS: Readonly<Record<Severity, string>> = { error: '✗', warning: '!', note: 'i' };
const SEVERITIES: readonly Severity[] = ['error', 'warning', 'note'];
const SHOWN_AT_ONCE = 6;

/** Findings, the gravest first. The tail of a long list is folded. */
export function findingList(findings: readonly Finding[], sources: Sources): Html | false {
  const items = SEVERITIES.flatMap((severity) => findings.filter((finding) => finding.severity === severity)).map(
    (finding) => findingItem(finding, sources),
  );
  const list = (some: readonly Html[]): Html =>
    html`<ul class="findings plain">
      ${some}
    </ul>`;
  const rest = items.slice(SHOWN_AT_ONCE);
  const more = html`<details class="more">
    <summary>${counted(rest.length, 'more finding')}</summary>
    ${list(rest)}
  </details>`;
  return items.length > 0 && html`${list(items.slice(0, SHOWN_AT_ONCE))} ${rest.length > 0 && more}`;
}

function findingItem(finding: Finding, sources: Sources): Html {
  const { severity, evidence = [] } = finding;
  const [design, code] = ['design', 'code'].map((side) => evidence.find(({ label }) => label === side));
  return html`<li class="finding ${severity}" ${design && code ? sources.opens(design, code) : sources.opens(finding)}>
    <span class="sign ${severity}" role="img" aria-label="${severity}">${SIGNS[severity]}</span>
    <div>${findingBody(finding, sources)}</div>
  </li>`;
}

/** What was found, where, and what to do next. */
export function findingBody(finding: Finding, sources: Sources): Html {
  const { message, evidence = [], fix } = finding;
  const isPlaceShown = finding.evidence?.length === 0 || evidence.some((each) => isSamePlace(each, finding));
  return html`<p class="message">${message}</p>
    ${!isPlaceShown && html`<p>${sources.link(finding)}</p>`} ${evidence.map((each) => evidenceLine(each, sources))}
    ${fix !== undefined && html`<p class="fix">${withWholeFlags(fix)}</p>`}`;
}

function evidenceLine(evidence: EvidenceLine, sources: Sources): Html {
  return html`<p class="evidence row">
    <span class="side">${evidence.label}</span> ${sources.link(evidence)} <code>${evidence.text}</code>
    ${evidence.step && html`<a href="${callAddress(evidence.step)}">Show this step</a>`}
  </p>`;
}
