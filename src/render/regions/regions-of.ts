import type { Diagram, DiagramSource } from '../../model/diagram.js';
import type { Element } from '../../model/element.js';
import { partsOf } from '../../model/parts.js';
import { regionsOfBoxes } from './boxes.js';
import type { Region } from './region.js';
import { regionsOfSequence } from './sequence.js';
import { shapesIn } from './shapes.js';

/** Where each element of a diagram is in the picture that `source` gave. One that is not shown has no region. */
export function regionsOf(svg: string, diagram: Diagram, source: DiagramSource): Map<Element, Region> {
  const shapes = shapesIn(svg);
  if (diagram.kind === 'sequence') return regionsOfSequence(shapes, diagram);
  return new Map(
    [...regionsOfBoxes(shapes, partsOf(diagram), source)].map(([{ element }, region]) => [element, region]),
  );
}
