import type { ClassDiagram } from '../../model/class-diagram.js';
import { ofKind, type Diagram } from '../../model/diagram.js';
import type { Run } from '../../model/run.js';
import type { SequenceDiagram } from '../../model/sequence-diagram.js';
import type { StateDiagram } from '../../model/state-diagram.js';
import { ClassIndex } from './class-index.js';
import { duplicatesIn, type Duplicate } from './duplicates.js';
import { timelineOf, type Timeline } from './timeline.js';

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
  const classes = new ClassIndex(views);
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

/** The arrow of a transition is the arrow of a reply, and no scenario is made of replies alone. */
function isMeantAsStates({ title = '', steps }: SequenceDiagram): boolean {
  const arrows = steps.filter(({ kind }) => kind !== 'note');
  return ABOUT_STATES.test(title) && arrows.length > 0 && arrows.every(({ kind }) => kind === 'reply');
}
