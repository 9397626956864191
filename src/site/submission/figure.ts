import encoder from 'plantuml-encoder';
import { textOf } from '../../plantuml/write/style.js';
import { regionsOf } from '../../render/regions/regions-of.js';
import { frameOf } from '../../render/regions/shapes.js';
import { frame } from '../frame.js';
import { type Content, html, Html } from '../html.js';
import { linesOf, listing } from '../listing.js';
import type { Picture } from '../pictures/diagram-plan.js';
import { ZOOM_TOOLS } from '../zoom-tools.js';
import type { Setting } from './setting.js';
import { withTargets } from './targets.js';

interface Options {
  /** Adds what the page's script needs to the picture. Left out, each part leads to its line of source. */
  readonly prepare?: (svg: string) => string;
  /** The name of the SVG to download, when that is not the picture's own. */
  readonly download?: string;
}

const EDITOR = 'https://www.plantuml.com/plantuml/uml/';

/** Quotes in a picture's text are escaped, so this matches only real attributes. */
const GROUP_ID = /(?<=<g [^<>]*?) id="[^"]*"/g;

/** A diagram that zooms and pans, with its PlantUML and the ways to take it elsewhere. */
export function figure(picture: Picture, caption: Content, setting: Setting, options: Options = {}): Html {
  const { prepare = (svg: string): string => withTargets(svg, picture, setting), download = picture.name } = options;
  const { svgs } = setting.rendered;
  const plain = svgs.get(picture.name);
  // Every picture numbers its groups from one, and ids must be unique in a page.
  const svg = plain && prepare(plain).replace(GROUP_ID, '');
  const canvas =
    plain && svg
      ? frame(svg, picture.title, [lifelineNames(plain, svg, picture), new Html(svg)])
      : html`<p class="absent">This diagram could not be drawn. The findings say why.</p>`;
  return html`<figure class="diagram" data-picture="${picture.name}">
    <figcaption><span class="caption">${caption}</span> ${tools(download, svgs.get(download))}</figcaption>
    ${canvas} ${plantUml(picture, setting)}
  </figure>`;
}

function tools(name: string, svg: string | undefined): Html | false {
  if (svg === undefined) return false;
  const href = `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`;
  return html`<span class="tools">
    ${ZOOM_TOOLS}
    <a href="${href}" download="${name}.svg" aria-label="Download SVG" title="Download SVG">↓ SVG</a>
  </span>`;
}

/** Copies of a sequence's lifeline names. The script shows each once the real one has scrolled out of sight. */
function lifelineNames(plain: string, shown: string, { diagram, source }: Picture): Html | false {
  if (diagram?.kind !== 'sequence') return false;
  const regions = regionsOf(plain, diagram, source);
  const { left, top, right, bottom } = frameOf(shown);
  const names = diagram.lifelines.map((lifeline) => {
    const [box] = regions.get(lifeline)?.boxes ?? [];
    if (!box) return false;
    const across = ((box.left + box.right) / 2 - left) / (right - left);
    const down = (box.top - top) / (bottom - top);
    return html`<span style="left: ${(across * 100).toFixed(2)}%" data-down="${down.toFixed(4)}" hidden
      >${lifeline.label}</span
    >`;
  });
  return html`<span class="lifeline-names" aria-hidden="true">${names}</span>`;
}

function plantUml({ source, role }: Picture, { sources }: Setting): Html {
  const text = textOf(source);
  return html`<details class="plantuml">
    <summary>PlantUML text</summary>
    <p>
      ${role !== 'code' && html`<span>Drawn in ${sources.link(source)}</span>`}
      <span>
        <a href="${EDITOR + encoder.encode(text)}" target="_blank" rel="noreferrer">Open in the PlantUML editor</a>
        (leaves this machine: it sends the diagram to plantuml.com)
      </span>
    </p>
    ${listing('puml', linesOf(text))}
  </details>`;
}
