import { html, type Html } from '../html.js';

export interface Choice {
  readonly value: string;
  readonly text: string;
}

/**
 * A row of radio buttons, the first one chosen. The script shows the elements whose `data-choice` is `name` and whose
 * `data-when` lists the chosen value, and hides the rest.
 */
export function choices(name: string, label: string, options: readonly Choice[]): Html {
  const buttons = options.map(
    ({ value, text }, index) =>
      html`<label><input type="radio" name="${name}" value="${value}" ${index === 0 && 'checked'} />${text}</label>`,
  );
  return html`<div class="choices" role="radiogroup" aria-label="${label}">${buttons}</div>`;
}
