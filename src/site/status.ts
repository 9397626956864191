import type { Status } from '../model/stage.js';
import { html, type Html } from './html.js';

const SIGNS: Readonly<Record<Status, string>> = { passed: '✓', failing: '✗', 'not-started': '○', inconclusive: '?' };

/** How a stage stands, as a sign that a screen reader says in words. */
export function statusSign(status: Status): Html {
  return html`<span class="sign ${status}" role="img" aria-label="${statusWords(status)}">${SIGNS[status]}</span>`;
}

export function statusWords(status: Status): string {
  return status.replace('-', ' ');
}
