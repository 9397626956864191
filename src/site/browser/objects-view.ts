// The objects at one step, as boxes in rows. An object stands one row below the first object that holds it.
import { html, type Html } from '../html.js';
import type { Field, StepperBox } from '../page-data.js';
import { all, fill, one } from './dom.js';
import { reveal } from './reveal.js';

export function showObjects(frame: HTMLElement, boxes: readonly StepperBox[]): void {
  const rows = rowsOf(boxes).map(
    (row) => html`<div class="row">${row.map(([index, box]) => boxView(box, index))}</div>`,
  );
  fill(
    frame,
    boxes.length === 0
      ? html`<p class="quiet">There are no objects yet.</p>`
      : html`<div class="boxes">${rows}<svg aria-hidden="true"></svg></div>`,
  );
  if (boxes.length === 0) return;
  drawLinks(frame, boxes);
  const [first] = [...all('.changed', frame), ...all('.receiver', frame)];
  if (first) reveal(first, frame);
}

function rowsOf(boxes: readonly StepperBox[]): [number, StepperBox][][] {
  const rows: [number, StepperBox][][] = [];
  const placed = new Set<number>();
  const held = new Set(boxes.flatMap(({ holds }) => holds));
  // Objects that hold one another have no top, so the first of them is taken for it.
  const tops = [...boxes.keys()].filter((index) => !held.has(index));
  for (const start of [tops, ...[...boxes.keys()].map((index) => [index])]) {
    for (let [depth, indexes] = [0, start]; indexes.length > 0; depth++) {
      const row = [...new Set(indexes)].flatMap((index): [number, StepperBox][] => {
        const box = boxes[index];
        return box && !placed.has(index) ? [[index, box]] : [];
      });
      for (const [index] of row) placed.add(index);
      if (row.length > 0) rows[depth] = [...(rows[depth] ?? []), ...row];
      indexes = row.flatMap(([, { holds }]) => holds);
    }
  }
  return rows;
}

function boxView({ heading, fields, isSeveral, isReceiver }: StepperBox, index: number): Html {
  const isNew = fields.length > 0 && fields.every(({ before }) => before === undefined);
  const classes = ['object', isSeveral && 'several', isReceiver && 'receiver', isNew && 'changed'].filter(Boolean);
  return html`<section class="${classes.join(' ')}" data-box="${index}">
    <h4><u>${heading}</u>${isNew && html` <strong>new</strong>`}</h4>
    ${fields.map((field) => fieldLine(field, isNew))}
  </section>`;
}

function fieldLine({ name, before, after }: Field, isNew: boolean): Html {
  if (isNew || before === after) return html`<p>${name} = ${after}</p>`;
  return html`<p class="changed">
    ${name} = ${before !== undefined && html`<del>${before}</del> → `}<ins>${after}</ins>
  </p>`;
}

/** Only links that lead down are drawn, behind the boxes. The fields name the others. */
function drawLinks(frame: HTMLElement, boxes: readonly StepperBox[]): void {
  const boxAt = (index: number): HTMLElement => one(`[data-box="${index}"]`, frame);
  const paths = boxes.flatMap(({ holds }, index) =>
    holds.flatMap((held) => {
      const [from, to] = [boxAt(index), boxAt(held)];
      const [x1, y1] = [from.offsetLeft + from.offsetWidth / 2, from.offsetTop + from.offsetHeight];
      const [x2, y2] = [to.offsetLeft + to.offsetWidth / 2, to.offsetTop];
      return y2 > y1
        ? html`<path d="M${x1} ${y1}C${x1} ${y2 - 10} ${x2} ${y2 - 24} ${x2} ${y2}m-4 -6l4 6l4 -6" />`
        : [];
    }),
  );
  fill(one('svg', frame), paths);
}
