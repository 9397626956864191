// The objects at one step, each in the place that it has for the whole run.
import { type Content, html, type Html } from '../html.js';
import {
  type Cause,
  OBJECT_TEXT,
  type ObjectsData,
  type PlacedBox,
  type SceneBox,
  type SceneText,
} from '../page-data.js';
import { all, fill } from './dom.js';
import { reveal } from './reveal.js';

const MARGIN = 4;
const NOTES: readonly (readonly [Cause, string])[] = [
  ['loop', 'what changed before this message, as the rest of the loop ran'],
  ['between', 'what other code changed, between the arrows'],
];

export function showObjects(frame: HTMLElement, data: ObjectsData | undefined, position: number): void {
  const scene = data?.scenes[position];
  if (!data || !scene?.boxes.length) return fill(frame, html`<p class="quiet">There are no objects yet.</p>`);
  const links = scene.links.map(({ place, text, changedBy }) => {
    const link = data.links[place];
    return html`<g class="link ${changedBy}">
      <path d="${link?.path}" marker-end="url(#link-head)" />
      <text x="${link?.x}" y="${link?.y}" dy="4" text-anchor="middle">${text}</text>
    </g>`;
  });
  const texts = [...scene.links, ...scene.boxes.flatMap(({ heading, fields }) => [heading, ...fields])];
  const notes = NOTES.flatMap(([cause, note]) => (texts.some(({ changedBy }) => changedBy === cause) ? note : []));
  const [width, height] = [data.width + 2 * MARGIN, data.height + 2 * MARGIN];
  fill(frame, [
    html`<svg
      style="--width: ${width}px"
      viewBox="${-MARGIN} ${-MARGIN} ${width} ${height}"
      font-size="${OBJECT_TEXT.size}"
    >
      <marker
        id="link-head"
        orient="auto"
        refX="8"
        refY="4"
        markerWidth="9"
        markerHeight="8"
        markerUnits="userSpaceOnUse"
      >
        <path d="M0 0L8 4L0 8" />
      </marker>
      ${links} ${scene.boxes.map((box) => boxView(box, data.boxes[box.place]))}
    </svg>`,
    notes.length > 0 && html`<p class="key"><em>In green italics:</em> ${notes.join(', and ')}.</p>`,
  ]);
  const [first] = [...all('.step', frame), ...all('.receiver', frame)];
  if (first) reveal(first, frame);
}

function boxView({ heading, fields, isSeveral, isReceiver }: SceneBox, place: PlacedBox | undefined): Content {
  if (!place) return false;
  const { left, top, width, height, source } = place;
  const { line, padding } = OBJECT_TEXT;
  const row = ({ text, changedBy }: SceneText, index: number): Html =>
    html`<text class="${changedBy} ${index === 0 && 'name'}" x="${padding}" y="${line * (index + 1) - 2}"
      >${text}</text
    >`;
  return html`<g
    class="object ${isSeveral && 'several'} ${isReceiver && 'receiver'}"
    transform="translate(${left} ${top})"
    ${source && html`data-file="${source.file}" data-line="${source.line}" role="button" tabindex="0"`}
  >
    <rect width="${width}" height="${height}" rx="3" />
    ${[heading, ...fields].map(row)}
  </g>`;
}
