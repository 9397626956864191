// What can be clicked in a picture: a layer of unseen shapes, each of which knows its lines of source.
import { simpleName } from '../../model/class-diagram.js';
import type { Element } from '../../model/element.js';
import { type Part, partsOf } from '../../model/parts.js';
import type { Place } from '../../model/place.js';
import { badgeOf, calloutText } from '../../render/annotations/key.js';
import { overlayOf, rectangle, withLayer } from '../../render/annotations/overlay.js';
import { partText } from '../../render/annotations/part-text.js';
import { sharedArea } from '../../render/labels/geometry.js';
import type { Region } from '../../render/regions/region.js';
import { regionsOf } from '../../render/regions/regions-of.js';
import { frameOf } from '../../render/regions/shapes.js';
import { type Content, html, Html } from '../html.js';
import type { ComparisonView, Picture } from '../pictures/diagram-plan.js';
import { counterpartOf } from './counterpart.js';
import type { Setting } from './setting.js';

/** A picture whose classes, members and arrows each lead to the line that they were drawn from. */
export function withTargets(
  svg: string,
  { diagram, source }: Picture,
  { sources }: Setting,
  only?: Part['list'],
): string {
  if (!diagram) return svg;
  const parts = partsOf(diagram).filter(({ list }) => list === (only ?? list));
  const layer = targets(parts, regionsOf(svg, diagram, source), ({ element }) => sources.opens(element));
  return withLayer(svg, frameOf(svg), layer.markup);
}

/** A design with its annotations. Each part leads to its line in the design and its line in the code. */
export function withAnnotations(svg: string, view: ComparisonView, { sources, rendered }: Setting): string {
  const { callouts, annotations, design } = view.annotated;
  const regions = regionsOf(svg, design, view.design.source);
  const overlay = overlayOf(svg, view.annotated, regions);
  const codeOf = (part: Part): Place | undefined => counterpartOf(part, view, rendered.examination);
  const layer = targets([...annotations.keys()], regions, (part) => {
    const own = callouts.find(({ parts }) => parts.includes(part));
    return html`${sources.opens(part.element, codeOf(part))} ${own && html`data-annotation="${own.id}"`}`;
  });
  const drawn = overlay.annotations.map(({ part, callout: id, markup }) => {
    const callout = callouts.find((each) => each.id === id);
    if (!callout) return new Html(markup);
    const addition = callout.parts.includes(part) ? undefined : callout.additions[0];
    return html`<g
      class="mark"
      data-annotation="${id}"
      ${sources.opens(part.element, addition ?? codeOf(part))}
      role="button"
      tabindex="0"
      aria-label="${badgeOf(callout)} ${calloutText(callout)}"
      >${new Html(markup)}</g
    >`;
  });
  return withLayer(svg, overlay.frame, html`${layer}<g class="marks">${drawn}</g>`.markup);
}

/** The largest lie lowest, so that a member can be reached through its class. Tab passes members by. */
function targets(parts: readonly Part[], regions: ReadonlyMap<Element, Region>, opens: (part: Part) => Content): Html {
  const areaOf = ({ boxes: [box] }: Region): number => (box ? sharedArea(box, box) : 0);
  const groups = parts
    .flatMap((part) => {
      const region = regions.get(part.element);
      return region ? [{ part, region }] : [];
    })
    .sort((one, other) => areaOf(other.region) - areaOf(one.region))
    .map(({ part, region: { boxes, curve } }) => {
      const className = part.list === 'classes' && html`data-class="${simpleName(part.element.name ?? '')}"`;
      const shapes = [curve && html`<path d="${curve}" />`, boxes.map((box) => new Html(rectangle(box, { rx: 3 })))];
      return html`<g
        class="target"
        ${className}
        ${opens(part)}
        role="button"
        tabindex="${part.owner?.element.name ? -1 : 0}"
        aria-label="${partText(part)}"
        >${shapes}</g
      >`;
    });
  return html`<g fill="none">${groups}</g>`;
}
