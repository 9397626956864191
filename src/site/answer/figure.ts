import encoder from 'plantuml-encoder';
import { textOf } from '../../plantuml/write/style.js';
import type { Picture } from '../../workbook/gallery/gallery.js';
import { type Content, html, type Html } from '../html.js';
import { linesOf, listing } from '../listing.js';
import { hookedSvg } from './hooked-svg.js';
import type { Setting } from './setting.js';

const EDITOR = 'https://www.plantuml.com/plantuml/uml/';

/** A diagram that zooms and pans, with its PlantUML and the ways to take it elsewhere. */
export function figure(picture: Picture, caption: Content, setting: Setting): Html {
  const svg = setting.exhibition.svgs.get(picture.name);
  const canvas =
    svg === undefined
      ? html`<p class="absent">This diagram could not be drawn. The findings say why.</p>`
      : html`<div class="canvas" tabindex="0" role="group" aria-label="${picture.title}">
          ${hookedSvg(svg, picture, setting)}
        </div>`;
  return html`<figure class="diagram" data-picture="${picture.name}">
    <figcaption><span class="caption">${caption}</span> ${svg !== undefined && tools()}</figcaption>
    ${canvas} ${plantUml(picture, setting)}
  </figure>`;
}

function tools(): Html {
  return html`<span class="tools">
    <button data-zoom="out" aria-label="Zoom out" title="Zoom out (-)">−</button>
    <button data-zoom="in" aria-label="Zoom in" title="Zoom in (+)">+</button>
    <button data-zoom="fit" title="Fit the frame (0)">Fit</button>
    <button data-download aria-label="Download SVG" title="Download SVG">↓ SVG</button>
  </span>`;
}

function plantUml({ source, role }: Picture, { sources }: Setting): Html {
  const text = textOf(source);
  const isHandDrawn = role !== 'code' && role !== 'comparison';
  return html`<details class="plantuml">
    <summary>PlantUML text</summary>
    <p>
      ${isHandDrawn && html`<span>Drawn in ${sources.link(source)}</span>`}
      <span>
        <a href="${EDITOR + encoder.encode(text)}" target="_blank" rel="noreferrer">Open in the PlantUML editor</a>
        (leaves this machine: it sends the diagram to plantuml.com)
      </span>
    </p>
    ${listing('puml', linesOf(text))}
  </details>`;
}
