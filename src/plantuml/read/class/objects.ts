// PlantUML reads objects with the grammar of classes. This makes an object diagram of what that has read.
import type { DiagramBase } from '../../../model/element.js';
import type { Instance, ObjectLink, Slot } from '../../../model/object-diagram.js';
import { placeOf } from '../../../model/place.js';
import { notUnderstood } from '../../source/not-understood.js';
import { plainLine, separateStereotypes } from '../markup.js';
import type { Reading } from '../reader.js';
import type { CodeLine } from '../statements.js';
import { COLON, LETTERS } from '../syntax.js';
import { uniqueNames } from '../unique-names.js';
import type { Connection } from './assemble.js';
import { type Box, packagesOf } from './boxes.js';

const OBJECT_KEYWORDS = ['object', 'map', 'json'];
/** `cash = 20`, `-cash : number = 20`, `cash: 20` or `cash`. */
const SLOT = new RegExp(
  `^[-+#~/ ]*(?<name>[${LETTERS}$]+) ?(?:(?::[^="']+)?=>? ?(?<value>.+)|: ?(?<afterColon>.+))?$`,
  'su',
);
const SEPARATOR = /^(?:[-.=_]{2}.*|…)?$/;
const SEVERAL = /^\d+ more$|\.\.\.|…/;

export function showsObjects(boxes: readonly Box[]): boolean {
  const declared = boxes.filter(({ declarations }) => declarations.length > 0);
  return declared.some(isObject) && declared.every((box) => isObject(box) || box.sort !== 'class');
}

export function assembleObjects(all: readonly Box[], connections: readonly Connection[], base: DiagramBase): Reading {
  const boxes = all.filter((box) => isObject(box) || box.sort === 'class');
  const names = uniqueNames(boxes, (box) => [box.id, [...packagesOf(box), box.id].join('.')]);
  const links = connections.flatMap(({ statement, meaning, isHidden, ...ends }): ObjectLink[] => {
    const [from, to] = [names.get(ends.from.box), names.get(ends.to.box)];
    if (from === undefined || to === undefined || isHidden) return [];
    const { kind, role, label = role, arrowheads } = meaning;
    const isOtherKind = !['association', 'aggregation', 'composition'].includes(kind) || undefined;
    // A diamond says which end holds, with or without an arrowhead.
    const heads = kind === 'association' ? arrowheads : undefined;
    return [{ from, to, label: role ?? label, arrowheads: heads, isOtherKind, ...placeOf(statement) }];
  });
  const objects = boxes.map((box) => instanceOf(box, names.get(box) ?? box.id));
  const findings = boxes
    .flatMap(slotLinesOf)
    .filter((line) => !slotOf(line))
    .map((line) => notUnderstood(line, 'does not look like a field with its value', 'Write "name = value".'));
  return { diagram: { kind: 'object', ...base, objects, links }, findings };
}

function isObject({ declarations }: Box): boolean {
  return declarations.some(({ keyword }) => OBJECT_KEYWORDS.includes(keyword));
}

function instanceOf(box: Box, name: string): Instance {
  const display = box.declarations.findLast((each) => each.display)?.display ?? box.id;
  const heading = plainLine(separateStereotypes(display).text);
  const colon = heading.search(COLON);
  const label = (colon < 0 ? heading : heading.slice(0, colon)).trim();
  const className = colon < 0 ? '' : heading.slice(colon + 1).trim();
  return {
    name,
    label,
    ...(className && { className }),
    ...((box.sort !== 'class' || SEVERAL.test(label)) && { isSeveral: true }),
    slots: slotLinesOf(box).flatMap((line) => slotOf(line) ?? []),
    ...box.place,
  };
}

/** The rows of a `map` or a `json` are no fields. */
function slotLinesOf({ sort, members }: Box): CodeLine[] {
  return sort === 'class' ? members.filter(({ code }) => !SEPARATOR.test(code)) : [];
}

function slotOf(line: CodeLine): Slot | undefined {
  const { name, afterColon, value = afterColon } = SLOT.exec(plainLine(line.code))?.groups ?? {};
  return name === undefined ? undefined : { name, value: value?.replace(/ ?[;,]$/, ''), ...placeOf(line) };
}
