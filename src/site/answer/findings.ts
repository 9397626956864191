import type { Evidence, Finding, Severity } from '../../model/finding.js';
import { counted } from '../../model/words.js';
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
    html`<ul class="findings">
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
  const { severity, message, evidence = [], fix, rule } = finding;
  const isPlaceShown =
    finding.evidence?.length === 0 || evidence.some(({ file, line }) => file === finding.file && line === finding.line);
  const spot = sources.spotOf(finding);
  return html`<li class="finding ${severity}" ${spot && html`data-file="${spot.file}" data-line="${spot.line}"`}>
    <span class="sign ${severity}" role="img" aria-label="${severity}">${SIGNS[severity]}</span>
    <div>
      <p class="message">${message} <span class="rule">${rule}</span></p>
      ${!isPlaceShown && html`<p>${sources.link(finding)}</p>`} ${evidence.map((each) => evidenceLine(each, sources))}
      ${fix !== undefined && html`<p class="fix">${fix}</p>`}
    </div>
  </li>`;
}

function evidenceLine(evidence: Evidence, sources: Sources): Html {
  return html`<p class="evidence">
    <span class="side">${evidence.label}</span> ${sources.link(evidence)} <code>${evidence.text}</code>
  </p>`;
}
