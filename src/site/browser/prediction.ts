// With Predict on, the next arrow stays hidden until the student has chosen it from among the run's others.
import { type Content, html } from '../html.js';
import type { StepperData, StepperStep } from '../page-data.js';

const OPTIONS = 4;

export function arrowText({ from, to, call, isReply }: StepperStep, { calls }: StepperData): string {
  const name = calls[call]?.message.replace(/\(.*/s, '()');
  return isReply ? `${from} returns from ${name}` : `${from} → ${to}: ${name}`;
}

/** They are in the order of the alphabet, which gives nothing away. */
export function predictionsAfter(position: number, data: StepperData): Content {
  const [next, ...later] = data.steps.slice(position + 1);
  if (!next) return false;
  const others = [...later, ...data.steps.slice(0, position + 1).reverse()];
  const sameSenderFirst = others.toSorted((a, b) => Number(b.from === next.from) - Number(a.from === next.from));
  const texts = [...new Set([next, ...sameSenderFirst].map((step) => arrowText(step, data)))].slice(0, OPTIONS).sort();
  return html`<strong>What comes next?</strong>
    ${texts.map((text) => html`<button data-prediction="${text}">${text}</button>`)}`;
}
