// What the stepper says about one arrow.
import { type Content, html, type Html } from '../html.js';
import type { Field, SourceLink, StepperStep, StepperData, StepperCall } from '../page-data.js';
import { fill, one } from './dom.js';
import { showSource, sourceButton } from './source-view.js';

const SHARE_ABOVE_SITE = 0.45;
const SHARE_ABOVE_BODY = 0.2;

export function showStep(stepper: HTMLElement, data: StepperData, step: StepperStep | undefined): void {
  const call = step && data.calls[step.call];
  fill(
    one('.sent', stepper),
    call ? [headline(step, call), dispatch(call)] : html`<p>This run made no calls that can be shown.</p>`,
  );
  fill(one('.lines', stepper), call && codeCards(step, call));
  fill(one('.state', stepper), call && stateCards(data, call));
  if (call?.site) showSource(one('.site .window', stepper), call.site, SHARE_ABOVE_SITE);
  if (call?.body) showSource(one('.body .window', stepper), call.body, SHARE_ABOVE_BODY);
}

function headline({ from, to, isReply }: StepperStep, { message, result, threw }: StepperCall): Html {
  const outcome = threw === undefined ? `returns ${result ?? ''}` : `throws ${threw}`;
  return html`<p class="route">${from} → ${to}</p>
    <h2><code>${message}</code> ${isReply && html`<span class="outcome">${outcome}</span>`}</h2>`;
}

function codeCards({ isReply }: StepperStep, call: StepperCall): Content {
  const { site, body, method } = call;
  return [
    site && codeCard('site', isReply ? 'Goes back to' : 'Sent by', site),
    body && codeCard('body', html`${isReply ? 'Ran' : 'Runs'} <code>${method}</code>`, body),
  ];
}

function stateCards(data: StepperData, call: StepperCall): Html {
  const { receiver } = call;
  return html`<section class="card fields">
      <h3>${receiver === undefined ? 'Fields' : html`Fields of <code>${receiver}</code>`}</h3>
      ${fieldTable(call)}
    </section>
    <section class="card stack">
      <h3>Call stack</h3>
      <ol class="plain" tabindex="0">
        ${stackOf(data, call).map(frame)}
      </ol>
    </section>`;
}

function codeCard(role: string, title: Content, link: SourceLink): Html {
  return html`<section class="card code ${role}">
    <div class="heading">
      <h3>${title}</h3>
      ${sourceButton(link)}
    </div>
    <div class="window"></div>
  </section>`;
}

/** Why this body ran, where another might have. */
function dispatch({ rivals, inheritedBy, isStub }: StepperCall): Content {
  const others = rivals.map(({ method, body }) => html` ${body ? sourceButton(body, method) : method}`);
  return [
    isStub && html`<p>This body is still a stub.</p>`,
    inheritedBy && html`<p><code>${inheritedBy}</code> inherits this body.</p>`,
    rivals.length > 0 &&
      html`<p class="rivals"><strong>Polymorphism.</strong> In this run, the same line also reaches${others}</p>`,
  ];
}

function fieldTable({ fields, receiver }: StepperCall): Html {
  if (receiver === undefined) return html`<p class="quiet">A function has no receiver.</p>`;
  if (fields.length === 0) return html`<p class="quiet">It has none.</p>`;
  const hasChanged = fields.some(({ before, after }) => before !== after);
  return html`<table>
      ${fields.map(fieldRow)}
    </table>
    <p class="quiet">
      ${hasChanged ? 'Marked: changed by the time this call ends.' : 'This call changes none of them.'}
    </p>`;
}

function fieldRow({ name, before, after }: Field): Html {
  const change = html`${before !== undefined && html`<del>${before}</del>`} → <ins>${after ?? '(deleted)'}</ins>`;
  return html`<tr class="${before !== after && 'changed'}">
    <th scope="row">${name}</th>
    <td>${before === after ? after : change}</td>
  </tr>`;
}

/** The call, and then each call that it lies in. */
function stackOf({ calls }: StepperData, innermost: StepperCall): StepperCall[] {
  const stack = [innermost];
  for (const { caller } of stack) {
    const outer = caller === undefined ? undefined : calls[caller];
    if (outer) stack.push(outer);
  }
  return stack;
}

/** An outer call waits at the line that made the call inside it. */
function frame({ method, body }: StepperCall, depth: number, stack: readonly StepperCall[]): Html {
  const link = stack[depth - 1]?.site ?? body;
  return html`<li>${link ? sourceButton(link, method) : html`<code>${method}</code>`}</li>`;
}
