import { type ClassDiagram, type Classifier, CONSTRUCTOR } from '../../model/class-diagram.js';
import { ClassIndex } from '../../model/class-index.js';
import { type Diagram, ofKind } from '../../model/diagram.js';
import { groupsOf } from '../../model/group-by.js';
import type { Run } from '../../model/run.js';
import type { SequenceDiagram } from '../../model/sequence-diagram.js';
import type { StateDiagram } from '../../model/state-diagram.js';
import { type Duplicate, duplicatesIn } from './duplicates.js';
import { type Timeline, timelineOf } from './timeline.js';

const ABOUT_STATES = /\b(?:states?|statechart|life ?cycle)\b/i;

/** The diagrams of one folder, arranged for the questions that rules ask. */
export interface Design {
  readonly views: readonly ClassDiagram[];
  /** The classes of all the views together. */
  readonly classes: ClassIndex;
  readonly duplicates: readonly Duplicate[];
  readonly sequences: readonly Timeline[];
  readonly machines: readonly StateDiagram[];
  /** State diagrams that PlantUML takes for sequences, having seen neither `[*]` nor `state`. */
  readonly mistaken: readonly SequenceDiagram[];
  readonly runs: readonly Run[];
}

export function designOf(diagrams: readonly Diagram[], runs: readonly Run[]): Design {
  const views = ofKind(diagrams, 'class');
  const classes = new ClassIndex(joined(views));
  const sequences = ofKind(diagrams, 'sequence');
  return {
    views,
    classes,
    duplicates: duplicatesIn(classes),
    sequences: sequences.filter((diagram) => !isMeantAsStates(diagram)).map(timelineOf),
    mistaken: sequences.filter(isMeantAsStates),
    machines: ofKind(diagrams, 'state'),
    runs,
  };
}

/** Each class once, with the members from all its boxes, at the place where it is first declared. */
function joined(views: readonly ClassDiagram[]): Pick<ClassDiagram, 'classes' | 'relations'> {
  const classes = groupsOf(
    views.flatMap((view) => view.classes),
    ({ name }) => name,
  ).map((boxes) => ({
    ...(boxes.find((box) => !box.isImplied) ?? boxes[0]),
    attributes: boxes.flatMap((box) => box.attributes),
    operations: boxes.flatMap((box) => box.operations),
  }));
  return { classes, relations: views.flatMap((view) => view.relations) };
}

/** A holder of static members has no objects: none to be one of, and none for a line to lead to. */
export function isAllStatic({ attributes, operations }: Classifier): boolean {
  const members = [...attributes, ...operations].filter(({ name }) => name !== CONSTRUCTOR);
  return members.length > 0 && members.every((member) => member.isStatic);
}

/** The arrow of a transition is the arrow of a reply, and no scenario is made of replies alone. */
function isMeantAsStates({ title = '', steps }: SequenceDiagram): boolean {
  const arrows = steps.filter(({ kind }) => kind !== 'note');
  return ABOUT_STATES.test(title) && arrows.length > 0 && arrows.every(({ kind }) => kind === 'reply');
}
