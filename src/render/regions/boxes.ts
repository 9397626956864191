// Finds the elements of a diagram of boxes and links: classes, states or objects.
// PlantUML gives most boxes and all links a group that names its source line. A member is only a row of text.
import type { DiagramSource, SourceLine } from '../../model/diagram.js';
import { groupBy } from '../../model/lists.js';
import { type AnyElement, isLink, isSamePlace, type Part } from '../../model/parts.js';
import type { Place } from '../../model/place.js';
import { type Box, contains, grown, pointsIn, segmentsOf } from '../labels/geometry.js';
import { bestPairs, boxRegion, lettersOf, type Region, rowRegion, type Spot } from './region.js';
import { type Row, rowsAmong, type Shape, textsAmong } from './shapes.js';

interface DrawnBox {
  readonly id?: string;
  readonly box: Box;
  /** What it may be called: what it shows, or what the source calls it, with ever more of its packages. */
  readonly names: readonly string[];
  readonly source?: SourceLine;
  readonly members: readonly Row[];
}

interface DrawnLink {
  readonly ends: readonly (string | undefined)[];
  readonly curve: string;
  readonly texts: readonly Shape[];
  readonly source?: SourceLine;
}

/** Shares of a link's length. */
const ALONG_A_LINK = [0.5, 0.35, 0.65, 0.2, 0.8];
const BESIDE = { x: 4, y: 8 };
const FIRST_WORD = /[\p{L}\p{N}_$]+/u;

export function regionsOfBoxes(
  shapes: readonly Shape[],
  parts: readonly Part[],
  source: DiagramSource,
): Map<Part, Region> {
  const contents = groupBy(shapes, ({ group }) => group);
  const groups = (...kinds: string[]): Shape[] =>
    shapes.filter(({ attributes }) => kinds.includes(attributes.class ?? ''));
  const sourceOf = ({ attributes }: Shape): SourceLine | undefined =>
    source.lines[Number(attributes['data-source-line'])];

  const drawnBoxes = [
    ...groups('entity', 'cluster').flatMap((group) => groupedBox(group, contents.get(group) ?? [], sourceOf(group))),
    ...ungroupedBoxes(shapes),
  ];
  const outermost = parts.filter(({ element, owner }) => !owner && !isLink(element));
  const written = new Map(outermost.map((part) => [part, writtenAt(part.element, source)]));
  const boxes = bestPairs(outermost, drawnBoxes, (part, drawn) =>
    fitOfBox(part.element, written.get(part) ?? '', drawn),
  );
  const drawnLinks = groups('link').flatMap((group) => linkOf(group, contents.get(group) ?? [], sourceOf(group)));
  const children = groupBy(parts, ({ owner }) => owner);
  return new Map([
    ...[...boxes].flatMap(([part, drawn]): [Part, Region][] => [
      [part, boxRegion(drawn.box)],
      ...memberRegions(children.get(part) ?? [], drawn, source),
    ]),
    ...linkRegions(parts, drawnLinks, boxes),
  ]);
}

function groupedBox({ attributes }: Shape, shapes: readonly Shape[], source: SourceLine | undefined): DrawnBox[] {
  const outline = shapes.find(({ tag }) => tag === 'rect' || tag === 'polygon');
  // A note is an entity too, and may well show the name of a class. Its outline is a path.
  if (!outline) return [];
  const rule = shapes.find(({ tag }) => tag === 'line')?.box.top ?? Infinity;
  const rows = rowsAmong(shapes);
  const heading = textsAmong(shapes).filter(({ box }) => box.top < rule);
  const path = (attributes['data-qualified-name'] ?? '').split('.');
  const names = [
    ...[...heading, ...rows.filter(({ box }) => box.top < rule)].map(({ text }) => text.trim()),
    ...path.map((_, index) => path.slice(-index - 1).join('.')),
  ];
  return [{ id: attributes.id, box: outline.box, names, source, members: rows.filter(({ box }) => box.top >= rule) }];
}

/** A plain state has no group: it is a rectangle followed by its name. */
function ungroupedBoxes(shapes: readonly Shape[]): DrawnBox[] {
  return shapes.flatMap((shape, index) => {
    if (shape.tag !== 'rect' || shapes[index - 1] === shape.group) return [];
    const end = shapes.findIndex(({ tag }, later) => later > index && tag !== 'text');
    const texts = shapes.slice(index + 1, end < 0 ? undefined : end).filter(({ box }) => contains(shape.box, box));
    return texts.length > 0 ? [{ box: shape.box, names: [texts.map(({ text }) => text).join(' ')], members: [] }] : [];
  });
}

/** States that show the same text go by their aliases, so a box may also be known by what its line puts in quotes. */
function fitOfBox(element: AnyElement, written: string, { names, source }: DrawnBox): number {
  const name = element.name ?? element.label ?? '';
  const isAlike = lettersOf(name) !== '' && names.some((each) => lettersOf(each) === lettersOf(name));
  const isQuoted = names.some((each) => written.includes(`"${each}"`));
  const isOnItsLine = source !== undefined && isSamePlace(source, element);
  return (names.includes(name) ? 2 : 0) + (isAlike ? 2 : 0) + (isOnItsLine ? 1 : 0) + (isQuoted ? 0.5 : 0);
}

function writtenAt(place: Place, { lines }: DiagramSource): string {
  return lines.find((line) => isSamePlace(line, place))?.text ?? '';
}

function memberRegions(members: readonly Part[], drawn: DrawnBox, source: DiagramSource): [Part, Region][] {
  const written = new Map(members.map((part) => [part, lettersOf(writtenAt(part.element, source))]));
  const rows = bestPairs(members, drawn.members, (part, row) => fitOfRow(part.element, written.get(part) ?? '', row));
  const { left, right } = drawn.box;
  return [...rows].map(([part, { box }]) => [part, rowRegion({ ...box, left, right })]);
}

/** A row fits if it shows what the member's line says or, in a picture that the tool wrote, starts with its name. */
function fitOfRow({ name = '', parameters }: AnyElement, written: string, { text }: Row): number {
  const shown = lettersOf(text);
  const isAsWritten = isWithin(shown, written) && (name === 'constructor' || shown.includes(lettersOf(name)));
  const isNamed = FIRST_WORD.exec(text)?.[0] === FIRST_WORD.exec(name)?.[0] && (!parameters || shown.includes('('));
  return (isAsWritten ? shown.length : 0) + (isNamed ? (!parameters === !shown.includes('(') ? 1 : 0.5) : 0);
}

/** Whether all the letters are there, in order. Markup may stand between them. */
function isWithin(letters: string, text: string): boolean {
  let from = 0;
  return [...letters].every((letter) => (from = text.indexOf(letter, from) + 1) > 0);
}

function linkOf({ attributes }: Shape, shapes: readonly Shape[], source: SourceLine | undefined): DrawnLink[] {
  const curve = shapes.find(({ tag }) => tag === 'path')?.attributes.d;
  const ends = [attributes['data-entity-1'], attributes['data-entity-2']];
  return curve ? [{ ends, curve, texts: textsAmong(shapes), source }] : [];
}

function linkRegions(
  parts: readonly Part[],
  links: readonly DrawnLink[],
  boxes: ReadonlyMap<Part, DrawnBox>,
): [Part, Region][] {
  const ids = new Map([...boxes].map(([{ element }, { id }]) => [element.name, id]));
  const known = new Set(ids.values());
  const fitOf = ({ element }: Part, { ends, texts, source }: DrawnLink): number => {
    const [from, to] = [ids.get(element.from), ids.get(element.to)];
    const isJoined = (ends[0] === from && ends[1] === to) || (ends[0] === to && ends[1] === from);
    // An association class cuts its association in two, at a point that is no box.
    const isHalf = ends.some((end) => end === from || end === to) && ends.some((end) => !known.has(end));
    const fit = (source && isSamePlace(source, element) ? 4 : 0) + (isJoined ? 2 : isHalf ? 0.25 : 0);
    const word = element.role ?? element.event;
    return fit && fit + (word && texts.some(({ text }) => text.includes(word)) ? 1 : 0);
  };
  const drawn = bestPairs(
    parts.filter(({ element }) => isLink(element)),
    links,
    fitOf,
  );
  return [...drawn].map(([part, link]) => [part, linkRegion(link)]);
}

/** A badge stands on the line if it can, and otherwise just to one side of it. */
function linkRegion({ curve, texts }: DrawnLink): Region {
  const segments = segmentsOf(pointsIn(curve));
  const along = ALONG_A_LINK.flatMap((share) => segments[Math.floor(segments.length * share)] ?? []);
  const beside = along.flatMap(({ start, end }) => {
    const angle = Math.atan2(end.y - start.y, end.x - start.x);
    return [-1, 1].map((way): Spot => {
      const [across, down] = [-way * Math.sin(angle), way * Math.cos(angle)];
      return { x: start.x + across * BESIDE.x, y: start.y + down * BESIDE.y, side: across < 0 ? -1 : 1 };
    });
  });
  const spots = [...along.map(({ start }): Spot => ({ ...start, side: 0 })), ...beside];
  return { curve, spots, boxes: texts.map(({ box }) => grown(box, { x: 1.5, y: 0 })) };
}
