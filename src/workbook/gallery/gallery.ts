import type { ComparedDiagram } from '../../model/comparison.js';
import type { Diagram, DiagramSource } from '../../model/diagram.js';
import type { Finding } from '../../model/finding.js';
import type { Run } from '../../model/run.js';
import type { SequenceDiagram } from '../../model/sequence-diagram.js';
import type { Examination } from '../examine.js';

/** A diagram to be written to an answer's pictures folder, as `<name>.puml` and `<name>.svg`. */
export interface Picture {
  readonly name: string;
  readonly role: 'analysis' | 'design' | 'faulty' | 'code' | 'comparison';
  readonly title: string;
  /** In the house style, ready to render. Its place is the hand-written file, if there is one. */
  readonly source: DiagramSource;
  /** What it shows, when that is classes, a sequence or states. */
  readonly diagram?: Diagram;
}

/** A design, the code's own diagram, and the two compared. */
export interface Study {
  readonly designs: readonly Picture[];
  /** Absent when no run gave anything to draw. */
  readonly code?: Picture;
  readonly comparison: Picture;
  readonly compared: ComparedDiagram;
}

/** A recorded run and its sequence diagram, whose messages carry the ids of the run's calls. */
export interface Walk {
  readonly run: Run;
  readonly picture: Picture & { readonly diagram: SequenceDiagram };
}

/** Every picture of one answer. */
export interface Gallery {
  readonly examination: Examination;
  readonly pictures: readonly Picture[];
  readonly studies: readonly Study[];
  readonly walks: readonly Walk[];
  /** The classes, marked with what changed since the answer's `before`. */
  readonly changes?: Picture;
  /** Why a picture that was asked for is not here, and lines that were not understood. */
  readonly findings: readonly Finding[];
}

/** A gallery that has been rendered. */
export interface Exhibition extends Gallery {
  /** Each picture's SVG by its name. One that the engine could not draw is absent, and has a finding. */
  readonly svgs: ReadonlyMap<string, string>;
}
