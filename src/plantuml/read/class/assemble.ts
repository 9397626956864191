import type { Relation } from '../../../model/class-diagram.js';
import type { DiagramBase } from '../../../model/element.js';
import type { Finding } from '../../../model/finding.js';
import { placeOf } from '../../../model/place.js';
import { notUnderstood } from '../../source/not-understood.js';
import type { Reading } from '../reader.js';
import type { Statement } from '../statements.js';
import { uniqueNames } from '../unique-names.js';
import { type Box } from './boxes.js';
import { classifierOf, headingOf } from './classifier.js';
import { assembleObjects, showsObjects } from './objects.js';
import type { Meaning } from './relation.js';

/** Where a line touches a box. */
export interface Contact {
  readonly box: Box;
  readonly member?: string;
}

/** A line between two boxes. Whether they are classes, notes or packages is known only at the end. */
export interface Connection {
  readonly statement: Statement;
  readonly from: Contact;
  readonly to: Contact;
  readonly meaning: Meaning;
  readonly isHidden?: boolean;
}

/** Makes the diagram from its boxes and lines, once every statement has been read. */
export function assemble(boxes: readonly Box[], connections: readonly Connection[], base: DiagramBase): Reading {
  if (showsObjects(boxes)) return assembleObjects(boxes, connections, base);
  const visible = connections.filter(({ isHidden }) => !isHidden);
  visible.forEach(attachNote);
  const classBoxes = boxes.filter(({ sort }) => sort === 'class');
  const names = uniqueNames(classBoxes, possibleNames);
  const classes = classBoxes.map((box) => classifierOf(box, names.get(box) ?? box.id));
  const relationsOf = ({ statement, meaning, ...ends }: Connection): Relation[] => {
    const [from, to] = [names.get(ends.from.box), names.get(ends.to.box)];
    return from === undefined || to === undefined ? [] : [{ ...meaning, from, to, ...placeOf(statement) }];
  };
  const hiddenLinks = connections.filter(({ isHidden }) => isHidden).flatMap(relationsOf);
  return {
    diagram: {
      kind: 'class',
      ...base,
      classes: classes.map(({ classifier }) => classifier),
      relations: visible.flatMap(relationsOf),
      ...(hiddenLinks.length > 0 && { hiddenLinks }),
    },
    findings: [...classes.flatMap(({ findings }) => findings), ...visible.filter(leavesTheClasses).map(notCompared)],
  };
}

function possibleNames(box: Box): string[] {
  const { name, packages } = headingOf(box);
  return [name, [...packages.slice(-1), name].join('.'), [...packages, name].join('.')];
}

function attachNote({ from, to }: Connection): void {
  const [note, subject] = from.box.sort === 'note' ? [from.box, to] : [to.box, from];
  if (note.sort === 'note' && note.text) subject.box.notes.push({ text: note.text, member: subject.member });
}

function leavesTheClasses({ from, to }: Connection): boolean {
  const sorts = [from.box.sort, to.box.sort];
  return !sorts.includes('note') && sorts.some((sort) => sort !== 'class');
}

function notCompared({ statement }: Connection): Finding {
  const problem = 'does not join two classes, so it is drawn but not compared';
  const fix = 'To have it compared, draw the line from a class to a class.';
  return { ...notUnderstood(statement, problem, fix), rule: 'not-checked', severity: 'note' };
}
