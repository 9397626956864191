import type { Diagram, DiagramSource } from '../../model/diagram.js';
import type { Instance, ObjectDiagram, Slot } from '../../model/object-diagram.js';
import { partsOf } from '../../model/parts.js';
import { placeOf } from '../../model/place.js';
import { wrapped } from '../../model/words.js';
import { aliasesFor, declared } from './aliases.js';
import { legendFor } from './annotations.js';
import { classLines } from './classes.js';
import { codePoint, literal } from './escape.js';
import { block, indented, labelled, paragraphs, words } from './layout.js';
import { sequenceLines } from './sequence.js';
import { stateLines } from './states.js';

/** PlantUML drops a colon or a quote here, and takes `title -- x` or `title o-- x` for a link. */
const MISLEADING_START = /^(?!<U\+|\\n)[^\p{L}\p{N}]|^[ox](?=[-.=])/u;

const LEGEND_WIDTH = 90;

/** A diagram as plain PlantUML, with no styling but that of its annotations. Every line has the diagram's own place. */
export function sourceOf(diagram: Diagram): DiagramSource {
  const lines = paragraphs([
    titleLines('title', diagram.title),
    bodyLines(diagram),
    diagram.kind === 'class' ? legendFor(partsOf(diagram).map(({ element }) => element)) : [],
    titleLines('caption', diagram.caption),
  ]);
  const place = placeOf(diagram);
  return { ...place, lines: ['@startuml', ...lines, '@enduml'].map((text) => ({ ...place, text })) };
}

/** Someone's PlantUML with a legend of these lines at its end. */
export function withLegend(source: DiagramSource, items: readonly string[]): DiagramSource {
  if (items.length === 0) return source;
  // A line that starts with a sign or with spaces cannot be taken for the legend's end.
  const lines = items.flatMap((item) =>
    wrapped(item, LEGEND_WIDTH).map((line, index) => (index === 0 ? '' : codePoint(' ').repeat(6)) + literal(line)),
  );
  const legend = ['legend', ...indented(lines), 'endlegend'].map((text) => ({ ...placeOf(source), text }));
  return { ...source, lines: source.lines.toSpliced(-1, 0, ...legend) };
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
    case 'object':
      return objectLines(diagram);
  }
}

/** The body of an object diagram. As in UML, a heading is underlined. */
function objectLines({ objects, links }: ObjectDiagram): string[] {
  const aliasOf = aliasesFor(objects.map(({ name }) => name));
  const declaration = ({ name, label, className = '', isSeveral, slots }: Instance): string[] => {
    const shown = `<u>${literal(words(label, className && ':', className))}</u>`;
    return block(words('object', declared(shown, aliasOf(name)), isSeveral && '#FFFFFF'), slots.map(slotLine));
  };
  return paragraphs([
    objects.flatMap(declaration),
    links.map(({ from, to, label = '' }) => labelled(`${aliasOf(from)} --> ${aliasOf(to)}`, literal(label))),
  ]);
}

function slotLine({ name, value }: Slot): string {
  return literal(`${name} = ${value}`);
}
