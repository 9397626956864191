import type { ClassDiagram } from '../../model/class-diagram.js';
import { ofKind, type Diagram } from '../../model/diagram.js';
import type { Run } from '../../model/run.js';
import type { StateDiagram } from '../../model/state-diagram.js';
import { ClassIndex } from './class-index.js';
import { timelineOf, type Timeline } from './timeline.js';

/** The diagrams of one folder, arranged for the questions that rules ask. */
export interface Design {
  readonly views: readonly ClassDiagram[];
  /** The classes of all the views together. */
  readonly classes: ClassIndex;
  readonly sequences: readonly Timeline[];
  readonly machines: readonly StateDiagram[];
  readonly runs: readonly Run[];
}

export function designOf(diagrams: readonly Diagram[], runs: readonly Run[]): Design {
  const views = ofKind(diagrams, 'class');
  return {
    views,
    classes: new ClassIndex(views),
    sequences: ofKind(diagrams, 'sequence').map(timelineOf),
    machines: ofKind(diagrams, 'state'),
    runs,
  };
}
