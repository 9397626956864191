import { type ClassDiagram, type Classifier, CONSTRUCTOR, simpleName } from '../../model/class-diagram.js';
import { ClassIndex } from '../../model/class-index.js';
import { type Diagram, ofKind } from '../../model/diagram.js';
import { formOf, isDescription } from '../../model/forms.js';
import { distinctBy, groupsOf } from '../../model/lists.js';
import type { Run } from '../../model/run.js';
import type { SequenceDiagram } from '../../model/sequence-diagram.js';
import type { StateDiagram } from '../../model/state-diagram.js';
import { spellingVariants } from '../words/spellings.js';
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

/** Two boxes for one concept. */
interface Duplicate {
  readonly original: Classifier;
  readonly stray: Classifier;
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

function duplicatesIn(classes: ClassIndex): Duplicate[] {
  // Classes of just the same name in two packages are meant to be two.
  // So are the class `Frame` and the module or the literal `frame`.
  const named = classes.classes.filter((box) => !formOf(box) || isDescription(box));
  const boxes = distinctBy(named, ({ name }) => simpleName(name));
  const respelt = spellingVariants(boxes, ({ name }) => simpleName(name)).map(([first, second]) =>
    first.isImplied && !second.isImplied ? { original: second, stray: first } : { original: first, stray: second },
  );
  return [...respelt, ...redeclared(classes)];
}

/** A class that is listed in a package and then spelt out below it, where PlantUML makes a second box. */
function redeclared({ classes: all, relations }: ClassIndex): Duplicate[] {
  const linked = new Set(relations.flatMap(({ from, to }) => [from, to]));
  const outside = new Map(all.filter((box) => !box.package).map((box) => [simpleName(box.name), box]));
  return all.flatMap((original) => {
    const stray = original.package ? outside.get(simpleName(original.name)) : undefined;
    const isBare = original.attributes.length + original.operations.length === 0 && !linked.has(original.name);
    return stray?.file === original.file && isBare ? { original, stray } : [];
  });
}
