import type { ClassDiagram, Classifier, Member } from '../../model/class-diagram.js';
import { memberText } from '../../model/notation.js';
import { wrapped } from '../../model/words.js';
import * as trims from './trims.js';

/** These lose nothing that the rest of the picture does not say. */
const ALWAYS = [trims.fieldsShownByLines, trims.repeatedDependencies];

/** From the least missed to the most. */
const WHEN_CROWDED = [
  trims.constructors,
  trims.implementedOperations,
  trims.otherDependencies,
  trims.privateOperations,
  trims.readOnlySigns,
  trims.parameterTypes,
];

/** Room is counted in characters. A laptop's screen has about 12,000, and a layout fills a third of them. */
const ROOM = { screen: 4000, line: 60, headingRows: 2, margin: 4 };
const CAPTION_WIDTH = 110;

/**
 * A class diagram trimmed to fit a screen, whose caption says what was left out. Every class stays, and so does
 * every annotated difference between design and code. Doc comments are not drawn.
 */
export function overview(diagram: ClassDiagram): ClassDiagram {
  return trimmedBy([...ALWAYS, ...WHEN_CROWDED], diagram);
}

/** A class diagram with every member and line, however large. A field that is drawn as a line is not listed too. */
export function fullView(diagram: ClassDiagram): ClassDiagram {
  return trimmedBy([trims.fieldsShownByLines], diagram);
}

function trimmedBy(choices: typeof ALWAYS, diagram: ClassDiagram): ClassDiagram {
  let shown: ClassDiagram = { ...diagram, classes: diagram.classes.map(forDrawing) };
  const leftOut: string[] = [];
  for (const trim of choices) {
    if (!ALWAYS.includes(trim) && roomFor(shown) <= ROOM.screen) break;
    const trimmed = trim.apply(shown);
    if (contentOf(trimmed) !== contentOf(shown)) leftOut.push(trim.leavesOut);
    shown = trimmed;
  }
  const remark = leftOut.length === 0 ? [] : wrapped(`Left out: ${leftOut.join('; ')}.`, CAPTION_WIDTH);
  return { ...shown, caption: [diagram.caption, ...remark].filter(Boolean).join('\n') || undefined };
}

/** A supertype from outside the code has no box, so it is named in the heading. */
function forDrawing(box: Classifier): Classifier {
  const withoutNote = <Kind extends Member>(member: Kind): Kind => ({ ...member, note: undefined });
  return {
    ...box,
    note: undefined,
    stereotypes: [...(box.stereotypes ?? []), ...(box.outsideSupertypes ?? [])],
    attributes: box.attributes.map(withoutNote),
    operations: box.operations.map(withoutNote),
  };
}

function roomFor({ classes, relations }: ClassDiagram): number {
  return classes.reduce((sum, box) => sum + roomForBox(box), relations.length * ROOM.line);
}

function roomForBox(box: Classifier): number {
  return widthOf(box) * (1 + rowsOf(box).length + ROOM.headingRows);
}

/** In characters, with the space beside it. */
export function widthOf(box: Classifier): number {
  return rowsOf(box).reduce((widest, row) => Math.max(widest, row.length), box.name.length) + ROOM.margin;
}

function rowsOf({ literals, attributes, operations }: Classifier): string[] {
  return [
    ...literals.map(({ name }) => name),
    ...attributes.map((attribute) => memberText(attribute) + (attribute.isReadonly ? ' {readOnly}' : '')),
    ...operations.map(memberText),
  ];
}

function contentOf({ classes, relations }: ClassDiagram): string {
  return [relations.length, ...classes.flatMap(rowsOf)].join('\n');
}
