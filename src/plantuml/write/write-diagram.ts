import type { Diagram, DiagramSource } from '../../model/diagram.js';
import type { Element } from '../../model/element.js';
import { placeOf } from '../../model/place.js';
import { allSteps } from '../../model/sequence-diagram.js';
import { classLines } from './classes.js';
import { codePoint, literal } from './escape.js';
import { paragraphs } from './layout.js';
import { legendFor } from './marks.js';
import { sequenceLines } from './sequence.js';
import { stateLines } from './states.js';

/** PlantUML drops a colon or a quote here, and takes `title -- x` or `title o-- x` for a link. */
const MISLEADING_START = /^(?!<U\+|\\n)[^\p{L}\p{N}]|^[ox](?=[-.=])/u;

/** A diagram as plain PlantUML, with no styling but that of its marks. Every line has the diagram's own place. */
export function sourceOf(diagram: Diagram): DiagramSource {
  const lines = paragraphs([
    titleLines('title', diagram.title),
    bodyLines(diagram),
    legendFor(elementsOf(diagram)),
    titleLines('caption', diagram.caption),
  ]);
  const place = placeOf(diagram);
  return { ...place, lines: ['@startuml', ...lines, '@enduml'].map((text) => ({ ...place, text })) };
}

function titleLines(keyword: 'title' | 'caption', text = ''): string[] {
  const shown = literal(text).replace(MISLEADING_START, codePoint);
  return shown ? [`${keyword} ${shown}`] : [];
}

function bodyLines(diagram: Diagram): string[] {
  switch (diagram.kind) {
    case 'class':
      return classLines(diagram);
    case 'sequence':
      return sequenceLines(diagram);
    case 'state':
      return stateLines(diagram);
  }
}

function elementsOf(diagram: Diagram): Element[] {
  switch (diagram.kind) {
    case 'class': {
      const boxes = diagram.classes.flatMap((box) => [box, ...box.literals, ...box.attributes, ...box.operations]);
      return [...boxes, ...diagram.relations];
    }
    case 'sequence': {
      const branches = allSteps(diagram.steps).flatMap((step) => (step.kind === 'fragment' ? step.branches : []));
      return [...diagram.lifelines, ...allSteps(diagram.steps), ...branches];
    }
    case 'state':
      return [...diagram.states, ...diagram.transitions];
  }
}
